siege_factions:
  - id: green_horde
    name: The Green Horde
    flavour: Quick, many and well drummed. Something always comes out of the wreck.
    troops:
      - goblin
      - raider
      - wolf
      - plated_raider
      - goblin_glider
      - goblin_mender
      - sapper
      - ironclad
      - orc_brute
      - boar_rider
      - orc_drummer
      - dire_wolf
      - war_wagon
    bosses: [goblin_king, orc_warboss, wolf_mother, ogre_mercenary, old_wyvern]
    lord: dread_warlord
    waves: 92

enemies:
  - id: goblin
    name: Goblin
    flavour: There are always more.
    speed: 1.5

  - id: raider
    name: Raider
    flavour: A goblin who has found a coat.
    first_day: 2
    speed: 1.4
    xp: 2
    armour: [{types: [normal]}]

  - id: wolf
    name: Wolf
    flavour: Past the slow towers before they turn round.
    first_day: 3
    speed: 2.8

  - id: plated_raider
    name: Plated Raider
    flavour: Shiny, proud and highly conductive.
    first_day: 4
    speed: 1.3
    xp: 3
    armour: [{types: [metal]}, {types: [normal]}]

  - id: goblin_glider
    name: Goblin Glider
    flavour: The landing has yet to be invented.
    threat: 4.6
    first_day: 6
    speed: 1.9
    xp: 3
    keywords: [flying]
    armour: [{types: [normal]}]

  - id: ironclad
    name: Ironclad
    flavour: Arrows are a kind of weather to him.
    threat: 6.8
    first_day: 8
    speed: 1
    xp: 6
    armour: [{types: [heavy], pieces: 2}, {types: [normal]}]

  - id: sapper
    name: Sapper
    flavour: Do not shoot the keg while all your friends are standing round it.
    first_day: 7
    weight: 14
    most: 6
    threat: 10
    speed: 1.5
    xp: 4
    body: 2
    armour: [{types: [normal]}]
    attack: {damage: heavy, range: 1.5, cooldown: 2.5, shot: cannonball}
    triggers: [{when: death, effects: [{do: apply, status: stunned, for: 3, to: {who: defenders, within: 3}}]}]

  - id: orc_brute
    name: Orc Brute
    flavour: No tricks. Just a great deal of orc.
    first_day: 9
    speed: 1.5
    xp: 6
    body: 3
    armour: [{types: [normal], pieces: 3}]

  - id: goblin_mender
    name: Goblin Mender
    flavour: Spit, moss and a confident manner.
    first_day: 10
    most: 8
    speed: 1.5
    xp: 6
    body: 3
    armour: [{types: [normal], pieces: 2}]
    triggers: [{when: second, every: 2, effects: [{do: heal, amount: 2, to: {who: allies, within: 2}}]}]

  - id: boar_rider
    name: Boar Rider
    flavour: Only one of the two is steering.
    first_day: 11
    speed: 1.7
    xp: 6
    body: 3
    armour: [{types: [metal], pieces: 2}]
    triggers: [{when: armour_broken, effects: [{do: apply, status: rushing, to: self}]}]
    leaves: {enemy: raider, count: 1}

  - id: orc_drummer
    name: Orc Drummer
    flavour: Knows one song.
    first_day: 12
    most: 6
    speed: 1.8
    xp: 8
    threat: 16
    body: 3
    armour: [{types: [metal], pieces: 3}]
    auras: [{to: {who: friends, within: 2}, adds: {speed: 30}}]

  - id: dire_wolf
    name: Dire Wolf
    flavour: The reason for tar.
    first_day: 13
    speed: 2.4
    xp: 6
    body: 3
    armour: [{types: [normal], pieces: 3}]

  - id: war_wagon
    name: War Wagon
    flavour: Seats three, in some discomfort.
    first_day: 15
    speed: 1.5
    xp: 12
    body: 3
    armour: [{types: [heavy], pieces: 3}, {types: [melts], pieces: 3}]
    leaves: {enemy: plated_raider, count: 3}

  - id: goblin_king
    name: Goblin King
    flavour: Elected by weight.
    boss: true
    first_day: 5
    speed: 0.9
    xp: 25
    body: 24
    treasure: {money: 6}
    armour: [{types: [metal], pieces: 3}, {types: [normal], pieces: 3}]
    phases:
      - {name: To me!, at: 50, effects: [{do: summon, enemy: goblin, count: 5}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: orc_warboss
    name: Orc Warboss
    flavour: Leads from the front, as nobody dares stand there.
    boss: true
    first_day: 4
    speed: 0.9
    xp: 25
    body: 23
    treasure: {metal: 6}
    armour: [{types: [metal], pieces: 3}]
    attack: {range: 1.5, cooldown: 3, shot: slash}
    phases:
      - {name: Charge!, at: 66, effects: [{do: apply, status: rushing, to: {who: friends, within: 3}}]}
      - {name: Fury, at: 33, effects: [{do: apply, status: enraged, to: self}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: wolf_mother
    name: Wolf Mother
    flavour: She has come to ask about her children.
    boss: true
    first_day: 4
    speed: 1.3
    xp: 25
    body: 19
    treasure: {food: 8}
    phases:
      - {name: Howl, at: 66, effects: [{do: summon, enemy: wolf, count: 3}]}
      - {name: Pounce, at: 33, effects: [{do: advance, to: self, cells: 3}]}
    triggers: [{when: death, effects: [{do: reward, tag: relic}]}]

  - id: dread_warlord
    name: Dread Warlord
    flavour: He has come to see what is taking so long.
    boss: true
    first_day: 20
    speed: 0.7
    xp: 300
    lives: 10
    body: 640
    treasure: {money: 30}
    armour: [{types: [heavy, blessed], pieces: 3}, {types: [metal], pieces: 3}]
    attack: {damage: [heavy, area], radius: 1.5, range: 2, cooldown: 3, shot: slash}
    phases:
      - {name: Bodyguard, at: 66, effects: [{do: summon, enemy: orc_brute, count: 6}]}
      - name: Last Charge
        at: 33
        effects: [{do: apply, status: enraged, to: self}, {do: apply, status: rushing, to: friends}]
