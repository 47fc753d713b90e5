siege_factions:
  - id: hungry_brood
    name: The Hungry Brood
    flavour: Over you, under you, and twice as many once you have hit them. Bring blasts.
    troops:
      - spiderling
      - shell_beetle
      - bloater
      - brood_wasp
      - sand_grub
      - green_ooze
      - web_spinner
      - brood_nurse
      - brood_mother
      - stag_beetle
      - hive_carrier
    bosses: [spider_queen, great_worm, ooze_king, ogre_mercenary, old_wyvern]
    lord: hive_empress
    waves: 107

enemies:
  - id: spiderling
    name: Spiderling
    flavour: One is nothing. It is never one.
    threat: 1.7
    speed: 2

  - id: shell_beetle
    name: Shell Beetle
    flavour: Crunchy outside.
    first_day: 2
    speed: 1.2
    xp: 2
    armour: [{types: [normal]}]

  - id: bloater
    name: Bloater
    flavour: Pop it early, and far from home.
    first_day: 3
    speed: 1
    traits: [flesh]
    leaves: {enemy: spiderling, count: 3}

  - id: brood_wasp
    name: Brood Wasp
    flavour: Has heard that there is a picnic.
    threat: 4.4
    first_day: 5
    speed: 2
    xp: 2
    body: 2
    keywords: [flying]

  - id: sand_grub
    name: Sand Grub
    flavour: Now you see it.
    first_day: 7
    speed: 1.3
    xp: 4
    body: 2
    armour: [{types: [normal], pieces: 2}]
    triggers: [{when: second, every: 6, effects: [{do: apply, status: burrowed, for: 2, to: self}]}]

  - id: green_ooze
    name: Green Ooze
    flavour: Take one away, and two are left.
    first_day: 8
    speed: 1.1
    xp: 3
    body: 3
    leaves: {enemy: oozeling, count: 2}

  - id: oozeling
    name: Oozeling
    flavour: Has its parent's everything.
    weight: 0
    speed: 1.6
    body: 2

  - id: web_spinner
    name: Web Spinner
    flavour: Gift-wraps your archers, by the bundle.
    first_day: 8
    weight: 14
    most: 5
    speed: 1.7
    xp: 8
    threat: 16
    body: 2
    armour: [{types: [normal], pieces: 2}]
    attack:
      power: 0
      damage: area
      radius: 2
      range: 3.5
      cooldown: 7
      shot: frost
      effects: [{do: apply, status: silenced, for: 3}]

  - id: brood_nurse
    name: Brood Nurse
    flavour: A dab of wax, and back you go.
    first_day: 11
    most: 8
    speed: 1.5
    xp: 8
    threat: 14
    body: 3
    armour: [{types: [melts], pieces: 2}]
    triggers:
      - when: second
        every: 3
        effects:
          - {do: heal, amount: 1, to: {who: friends, within: 2}}
          - do: strengthen
            armour: [{types: [melts]}]
            to: {who: friends, within: 2, stat: armour, at_most: 0, take: 3}

  - id: brood_mother
    name: Brood Mother
    flavour: Killing her is only half the job.
    first_day: 12
    speed: 1.4
    xp: 8
    body: 3
    armour: [{types: [normal], pieces: 3}]
    leaves: {enemy: spiderling, count: 4}

  - id: stag_beetle
    name: Stag Beetle
    flavour: The shell was all that held it back.
    first_day: 14
    speed: 1.5
    xp: 12
    body: 3
    armour: [{types: [heavy], pieces: 3}, {types: [normal], pieces: 3}]
    triggers: [{when: armour_broken, effects: [{do: apply, status: rushing, to: self}]}]

  - id: hive_carrier
    name: Hive Carrier
    flavour: That hum is not its own.
    first_day: 16
    speed: 1.5
    xp: 10
    body: 3
    keywords: [flying]
    armour: [{types: [melts], pieces: 3}]
    leaves: {enemy: brood_wasp, count: 3}

  - id: spider_queen
    name: Spider Queen
    flavour: Eight legs, and not one of them for curtseying.
    boss: true
    first_day: 4
    speed: 1
    xp: 25
    body: 22
    treasure: {money: 6}
    armour: [{types: [normal], pieces: 2}]
    phases:
      - {name: Hatching, at: 66, effects: [{do: summon, enemy: spiderling, count: 5}]}
      - {name: Web, at: 33, effects: [{do: apply, status: silenced, for: 3, to: {who: defenders, within: 2.5}}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: great_worm
    name: Great Worm
    flavour: Most of it has not arrived yet.
    boss: true
    first_day: 4
    speed: 0.9
    xp: 25
    body: 24
    treasure: {metal: 8}
    phases:
      - {name: Dive, at: 66, effects: [{do: apply, status: burrowed, to: self}]}
      - {name: Deep Dive, at: 33, effects: [{do: apply, status: burrowed, for: 4, to: self}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: ooze_king
    name: Ooze King
    flavour: Divides and rules.
    boss: true
    first_day: 4
    speed: 0.8
    xp: 25
    body: 26
    treasure: {food: 8}
    phases:
      - {name: Split, at: 66, effects: [{do: summon, enemy: oozeling, count: 3}]}
      - {name: Split Again, at: 33, effects: [{do: summon, enemy: oozeling, count: 3}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: hive_empress
    name: Hive Empress
    flavour: Everything that you have fought so far was family.
    boss: true
    first_day: 20
    speed: 0.8
    xp: 300
    lives: 10
    body: 600
    treasure: {money: 30}
    armour: [{types: [melts], pieces: 3}, {types: [normal], pieces: 3}]
    phases:
      - name: Swarm
        at: 66
        effects: [{do: summon, enemy: brood_wasp, count: 12}, {do: apply, status: silenced, to: {who: defenders, within: 3.5}}]
      - name: Wedding Flight
        at: 33
        effects: [{do: apply, status: airborne, to: self}, {do: summon, enemy: brood_wasp, count: 6}]
