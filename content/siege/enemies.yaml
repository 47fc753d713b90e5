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

  - id: bloater
    name: Bloater
    flavour: Pop it early, and far from home.
    first_day: 4
    speed: 1
    traits: [flesh]
    leaves: {enemy: spiderling, count: 3}

  - id: spiderling
    name: Spiderling
    flavour: One is nothing. It is never one.
    first_day: 6
    weight: 5
    speed: 2.1
    threat: 1.2

  - id: skeleton
    name: Skeleton
    flavour: One good boulder takes the lot off.
    first_day: 5
    speed: 1.5
    xp: 3
    armour: [{types: [normal], pieces: 2}]

  - id: fire_imp
    name: Fire Imp
    flavour: Scorches whatever stands by the road. Hates rain.
    first_day: 6
    speed: 1.6
    xp: 4
    body: 3
    traits: [burning]
    attack: {range: 1.5, cooldown: 6}

  - id: ironclad
    name: Ironclad
    flavour: Arrows are a kind of weather to him.
    first_day: 7
    speed: 1
    xp: 6
    armour: [{types: [heavy], pieces: 2}, {types: [normal]}]

  - id: sapper
    name: Sapper
    flavour: More interested in your towers than in your shrine.
    first_day: 8
    weight: 7
    speed: 1.5
    xp: 4
    body: 2
    armour: [{types: [normal]}]
    attack: {damage: heavy, range: 1.5, cooldown: 2.5, shot: cannonball}

  - id: acolyte
    name: Acolyte
    flavour: Hit him often, or curse him once.
    first_day: 8
    speed: 1.4
    xp: 5
    armour: [{types: [blessed], pieces: 2}]

  - id: orc_brute
    name: Orc Brute
    flavour: No tricks. Just a great deal of orc.
    speed: 1.1
    first_day: 9
    xp: 6
    body: 7
    armour: [{types: [normal], pieces: 2}]

  - id: sparkling
    name: Sparkling
    flavour: Quick as lightning, and as fond of water.
    first_day: 9
    speed: 2.5
    xp: 4
    traits: [electric]
    armour: [{types: [conducts], pieces: 2}]
    attack: {range: 1, cooldown: 8}

  - id: frost_troll
    name: Frost Troll
    flavour: Cannot be slowed. Can be thawed.
    speed: 1.1
    first_day: 11
    xp: 8
    body: 20
    traits: [frozen]

  - id: wax_knight
    name: Wax Knight
    flavour: Four coats thick, and one spark from a puddle.
    first_day: 11
    speed: 1.5
    xp: 5
    armour: [{types: [melts]}, {types: [melts]}, {types: [melts]}, {types: [melts]}]

  - id: bone_archer
    name: Bone Archer
    flavour: Shoots back.
    first_day: 12
    weight: 7
    speed: 1.3
    xp: 6
    body: 8
    armour: [{types: [metal], pieces: 2}]
    attack: {range: 3, cooldown: 6}

  - id: dire_wolf
    name: Dire Wolf
    flavour: The reason for tar.
    first_day: 12
    speed: 2.4
    xp: 6
    body: 10
    armour: [{types: [normal], pieces: 2}]

  - id: brood_mother
    name: Brood Mother
    flavour: Killing her is only half the job.
    speed: 1.1
    first_day: 13
    xp: 16
    body: 36
    leaves: {enemy: spiderling, count: 5}

  - id: copper_golem
    name: Copper Golem
    flavour: A fortress to a cannon, a wire to a storm.
    first_day: 14
    speed: 1.2
    xp: 18
    body: 18
    armour: [{types: [heavy, conducts], pieces: 9}, {types: [conducts], pieces: 3}, {types: [conducts], pieces: 3}]

  - id: wraith
    name: Wraith
    flavour: Twice blessed, and in a hurry.
    first_day: 14
    speed: 2.1
    xp: 12
    body: 14
    armour: [{types: [blessed]}, {types: [blessed]}]

  - id: magma_golem
    name: Magma Golem
    flavour: Unstoppable, except by a bucket.
    first_day: 16
    speed: 1.1
    xp: 24
    body: 36
    traits: [burning]
    armour: [{types: [heavy], pieces: 14}]
    attack: {range: 1.5, cooldown: 6}

  - id: black_knight
    name: Black Knight
    flavour: Iron on iron, all the way down.
    first_day: 17
    speed: 1.5
    xp: 24
    body: 32
    armour: [{types: [heavy, metal], pieces: 12}, {types: [metal], pieces: 3}, {types: [metal], pieces: 3}]

  - id: fallen_paladin
    name: Fallen Paladin
    flavour: Nobody has told his armour.
    speed: 1.3
    first_day: 18
    xp: 28
    body: 40
    armour: [{types: [heavy, blessed], pieces: 14}, {types: [metal], pieces: 3}, {types: [normal], pieces: 3}]

  - id: goblin_king
    name: Goblin King
    flavour: Elected by weight.
    boss: true
    first_day: 5
    speed: 0.9
    xp: 25
    body: 16
    treasure: {money: 6}
    armour: [{types: [metal], pieces: 3}, {types: [normal], pieces: 3}]

  - id: frost_giant
    name: Frost Giant
    flavour: Winter, walking.
    boss: true
    first_day: 10
    speed: 0.8
    xp: 70
    body: 75
    traits: [frozen]
    treasure: {metal: 10}
    armour: [{types: [melts], pieces: 3}, {types: [heavy], pieces: 3}]
    attack: {damage: heavy, range: 1.5, cooldown: 2, shot: frost}

  - id: lich
    name: Lich
    flavour: Death was only a setback the first time, too.
    boss: true
    first_day: 15
    speed: 0.9
    xp: 150
    lives: 8
    body: 220
    treasure: {money: 20}
    armour: [{types: [blessed], pieces: 3}, {types: [blessed], pieces: 3}]
    attack: {damage: cursed, range: 3, cooldown: 1.5}
    leaves: {enemy: skeleton, count: 8}

  - id: dread_warlord
    name: Dread Warlord
    flavour: He has come to see what is taking so long.
    boss: true
    first_day: 20
    speed: 0.7
    xp: 300
    lives: 15
    body: 650
    treasure: {money: 30}
    armour: [{types: [heavy, blessed], pieces: 3}, {types: [heavy, metal], pieces: 3}, {types: [metal], pieces: 3}]
    attack: {damage: [heavy, area], radius: 1, range: 2, cooldown: 2.5, shot: slash}
