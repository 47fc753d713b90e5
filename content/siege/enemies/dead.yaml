siege_factions:
  - id: unquiet_dead
    name: The Unquiet Dead
    flavour: Blessed by something, and slow to stay down. Bring curses.
    troops:
      - shambler
      - skeleton
      - grave_bat
      - acolyte
      - grave_ghoul
      - bone_archer
      - wailing_banshee
      - bone_caller
      - wraith
      - black_knight
      - fallen_paladin
    bosses: [ossuary_giant, vampire_count, plague_abbot, ogre_mercenary, old_wyvern]
    lord: lich
    waves: 105

enemies:
  - id: shambler
    name: Shambler
    flavour: In no hurry. Not any more.
    threat: 1.1
    speed: 1.2

  - id: skeleton
    name: Skeleton
    flavour: One good boulder takes the lot off.
    first_day: 2
    speed: 1.5
    xp: 3
    armour: [{types: [normal], pieces: 2}]

  - id: grave_bat
    name: Grave Bat
    flavour: Has never once stepped on a trap.
    threat: 2.5
    first_day: 3
    speed: 2.2
    keywords: [flying]

  - id: acolyte
    name: Acolyte
    flavour: Hit him often, or curse him once.
    first_day: 5
    speed: 1.4
    xp: 5
    armour: [{types: [blessed], pieces: 2}]

  - id: grave_ghoul
    name: Grave Ghoul
    flavour: Goes home when it is frightened.
    first_day: 7
    speed: 1.5
    xp: 4
    body: 3
    triggers: [{when: damaged, limit: 1, effects: [{do: apply, status: burrowed, to: self}]}]

  - id: bone_archer
    name: Bone Archer
    flavour: Shoots back.
    first_day: 9
    weight: 7
    most: 12
    speed: 1.6
    xp: 6
    body: 2
    armour: [{types: [metal], pieces: 2}]
    attack: {range: 3, cooldown: 6}

  - id: wailing_banshee
    name: Wailing Banshee
    flavour: Nobody can work with that going on.
    first_day: 8
    weight: 14
    most: 5
    speed: 1.7
    xp: 8
    threat: 16
    body: 3
    keywords: [flying]
    attack: {power: 0, range: 2.5, cooldown: 6, shot: curse, effects: [{do: apply, status: silenced, for: 3}]}
    triggers: [{when: death, effects: [{do: apply, status: silenced, for: 3, to: {who: defenders, within: 3}}]}]

  - id: wraith
    name: Wraith
    flavour: Twice blessed, and in a hurry.
    first_day: 11
    speed: 2
    xp: 8
    body: 2
    armour: [{types: [blessed]}, {types: [blessed]}]

  - id: bone_caller
    name: Bone Caller
    flavour: Recruits as he goes.
    first_day: 12
    most: 8
    speed: 1.4
    xp: 10
    threat: 18
    body: 3
    armour: [{types: [blessed], pieces: 2}]
    triggers: [{when: second, every: 4, limit: 4, effects: [{do: summon, enemy: skeleton}]}]

  - id: black_knight
    name: Black Knight
    flavour: Iron on iron, all the way down.
    first_day: 14
    speed: 1.8
    xp: 12
    body: 3
    armour: [{types: [heavy, metal], pieces: 3}, {types: [metal], pieces: 3}]

  - id: fallen_paladin
    name: Fallen Paladin
    flavour: Nobody has told his armour.
    first_day: 16
    speed: 1.6
    xp: 14
    body: 3
    armour: [{types: [blessed], pieces: 3}, {types: [metal], pieces: 3}]
    leaves: {enemy: wraith, count: 1}

  - id: ossuary_giant
    name: Ossuary Giant
    flavour: A joint effort.
    boss: true
    first_day: 4
    speed: 0.8
    xp: 25
    body: 25
    treasure: {metal: 6}
    armour: [{types: [normal], pieces: 3}]
    phases:
      - {name: Crumbling, at: 66, effects: [{do: summon, enemy: skeleton, count: 2}]}
      - {name: Collapse, at: 33, effects: [{do: summon, enemy: skeleton, count: 2}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: vampire_count
    name: Vampire Count
    flavour: Up unusually early.
    boss: true
    first_day: 4
    speed: 1
    xp: 25
    body: 22
    treasure: {money: 8}
    phases:
      - name: On the Wing
        at: 50
        effects:
          - {do: apply, status: airborne, to: self}
          - {do: summon, enemy: grave_bat, count: 4}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: plague_abbot
    name: Plague Abbot
    flavour: His blessings are catching.
    boss: true
    first_day: 4
    speed: 0.9
    xp: 25
    body: 22
    treasure: {food: 8}
    armour: [{types: [blessed], pieces: 2}]
    phases:
      - name: Last Rites
        at: 66
        effects: [{do: strengthen, armour: [{types: [blessed]}], to: {who: allies, within: 2.5, stat: armour, at_most: 3}}]
      - {name: Vow of Silence, at: 33, effects: [{do: apply, status: silenced, for: 3, to: {who: defenders, within: 2.5}}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: lich
    name: Lich
    flavour: Death was only a setback the first time, too.
    boss: true
    first_day: 20
    speed: 0.8
    xp: 300
    lives: 10
    body: 580
    treasure: {money: 30}
    armour: [{types: [blessed], pieces: 3}, {types: [blessed], pieces: 3}]
    attack: {damage: cursed, range: 3, cooldown: 2}
    phases:
      - {name: Rise, at: 66, effects: [{do: summon, enemy: wraith, count: 6}]}
      - {name: Deathly Hush, at: 33, effects: [{do: apply, status: silenced, to: {who: defenders, within: 4}}]}
    leaves: {enemy: skeleton, count: 8}
