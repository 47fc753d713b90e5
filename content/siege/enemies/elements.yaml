siege_factions:
  - id: frost_and_flame
    name: Frost and Flame
    flavour: Each is a terror to the wrong weapon, and a puddle to the right one.
    troops:
      - cinderling
      - tin_soldier
      - wax_knight
      - fire_imp
      - storm_wisp
      - sparkling
      - frost_troll
      - shield_warden
      - rime_witch
      - copper_golem
      - magma_golem
    bosses: [frost_giant, ember_drake, storm_colossus, ogre_mercenary, old_wyvern]
    lord: forge_titan
    waves: 100

enemies:
  - id: cinderling
    name: Cinderling
    flavour: What is left when you forget to bank the fire.
    speed: 1.6
    traits: [burning]

  - id: tin_soldier
    name: Tin Soldier
    flavour: Wound up, and pointed at you.
    first_day: 2
    speed: 1.3
    xp: 2
    armour: [{types: [metal]}]

  - id: wax_knight
    name: Wax Knight
    flavour: Three coats thick, and one spark from a puddle.
    threat: 5.2
    first_day: 4
    speed: 1.5
    xp: 4
    armour: [{types: [melts]}, {types: [melts]}, {types: [melts]}]

  - id: fire_imp
    name: Fire Imp
    flavour: Scorches whatever stands by the road. Hates rain.
    first_day: 6
    most: 14
    speed: 1.6
    xp: 4
    body: 3
    traits: [burning]
    attack: {range: 1.5, cooldown: 6}

  - id: storm_wisp
    name: Storm Wisp
    flavour: Weather with a grudge.
    threat: 6.2
    first_day: 7
    speed: 1.8
    xp: 4
    body: 3
    traits: [electric]
    keywords: [flying]

  - id: sparkling
    name: Sparkling
    flavour: Quick as lightning, and as fond of water.
    first_day: 9
    speed: 2.5
    xp: 4
    traits: [electric]
    armour: [{types: [conducts], pieces: 3}]

  - id: frost_troll
    name: Frost Troll
    flavour: Cannot be slowed. Can be thawed.
    first_day: 10
    speed: 1.6
    xp: 8
    body: 3
    traits: [frozen]
    armour: [{types: [melts], pieces: 3}, {types: [normal], pieces: 2}]

  - id: shield_warden
    name: Shield Warden
    flavour: Brought enough for everybody.
    first_day: 11
    most: 8
    speed: 1.6
    xp: 8
    threat: 15
    body: 3
    armour: [{types: [metal], pieces: 3}]
    triggers:
      - when: second
        every: 3
        effects:
          - do: strengthen
            armour: [{types: [blessed]}]
            to: {who: friends, within: 2, stat: armour, at_most: 0, take: 3}

  - id: rime_witch
    name: Rime Witch
    flavour: Bowstrings snap when she looks at them.
    first_day: 8
    weight: 14
    most: 5
    speed: 1.6
    xp: 8
    threat: 18
    body: 3
    traits: [frozen]
    armour: [{types: [blessed], pieces: 2}]
    attack:
      power: 0
      damage: area
      radius: 2
      range: 3.5
      cooldown: 7
      shot: frost
      effects: [{do: apply, status: silenced, for: 3}]

  - id: copper_golem
    name: Copper Golem
    flavour: A fortress to a cannon, a wire to a storm.
    first_day: 14
    speed: 1.5
    xp: 12
    body: 3
    armour: [{types: [heavy, conducts], pieces: 3}, {types: [conducts], pieces: 3}]
    leaves: {enemy: sparkling, count: 1}

  - id: magma_golem
    name: Magma Golem
    flavour: Unstoppable, except by a bucket.
    first_day: 16
    speed: 1.5
    xp: 12
    body: 3
    traits: [burning]
    armour: [{types: [heavy], pieces: 3}, {types: [normal], pieces: 3}]
    leaves: {enemy: cinderling, count: 4}

  - id: frost_giant
    name: Frost Giant
    flavour: Winter, walking.
    boss: true
    first_day: 10
    speed: 0.8
    xp: 25
    body: 70
    traits: [frozen]
    treasure: {metal: 8}
    armour: [{types: [melts], pieces: 3}]
    attack: {damage: heavy, range: 1.5, cooldown: 3, shot: frost}
    phases:
      - {name: Ice Coat, at: 50, effects: [{do: strengthen, to: self, armour: [{types: [melts], pieces: 3}]}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: ember_drake
    name: Ember Drake
    flavour: Too hot for any bucket.
    boss: true
    first_day: 4
    speed: 1
    xp: 25
    body: 18
    keywords: [flying]
    treasure: {money: 8}
    phases:
      - name: Firestorm
        at: 50
        effects:
          - {do: hit, element: fire, power: 2, to: {who: enemies, within: 2.5}}
          - {do: summon, enemy: cinderling, count: 4}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: storm_colossus
    name: Storm Colossus
    flavour: Count the seconds between its steps.
    boss: true
    first_day: 4
    speed: 0.8
    xp: 25
    body: 24
    treasure: {metal: 8}
    armour: [{types: [conducts], pieces: 3}]
    phases:
      - {name: Thunderclap, at: 66, effects: [{do: apply, status: stunned, for: 2, to: {who: enemies, within: 3}}]}
      - {name: Lightning Step, at: 33, effects: [{do: advance, to: self, cells: 3}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: forge_titan
    name: Forge Titan
    flavour: It made all the others, and can make more.
    boss: true
    first_day: 20
    speed: 0.7
    xp: 300
    lives: 10
    body: 640
    treasure: {money: 30}
    armour: [{types: [heavy, metal], pieces: 3}, {types: [metal], pieces: 3}]
    attack: {damage: heavy, element: fire, range: 2, cooldown: 2.5}
    phases:
      - name: Reforged
        at: 66
        effects:
          - {do: strengthen, to: self, armour: [{types: [heavy, metal], pieces: 3}]}
          - {do: summon, enemy: tin_soldier, count: 10}
      - name: Meltdown
        at: 33
        effects:
          - {do: apply, status: enraged, to: self}
          - {do: hit, element: fire, power: 2, to: {who: enemies, within: 3}}
          - {do: summon, enemy: fire_imp, count: 5}
