monsters:
  - id: goblin_cutter
    name: Goblin Cutter
    cost: {food: 17}
    health: 16
    move: 4
    speed: 90
    attack: {damage: 6}
    skills: [hamstring]
    tame: 60

  - id: goblin_bowman
    name: Goblin Bowman
    cost: {food: 21}
    health: 14
    move: 4
    speed: 100
    attack: {damage: 5, range: 3, style: arrows}
    skills: [venom_arrow]
    tame: 55

  - id: goblin_shaman
    name: Goblin Shaman
    cost: {food: 31}
    health: 15
    move: 3
    speed: 110
    attack: {damage: 4, range: 3, style: spell}
    skills: [healing_touch, spark_bolt]
    ward: 2
    tame: 40
    terrains: [grassland, woodland, marsh, desert]

  - id: orc_reaver
    name: Orc Reaver
    cost: {food: 33}
    health: 28
    move: 3
    speed: 110
    attack: {damage: 8}
    skills: [cleave]
    guard: 1
    reaction: retaliate
    tame: 35
    terrains: [grassland, mountain, desert, tundra, ashland]

  - id: orc_chieftain
    name: Orc Chieftain
    cost: {food: 54}
    health: 42
    move: 3
    speed: 100
    attack: {damage: 10}
    skills: [battle_cry, sunder]
    guard: 2
    reaction: opportunity_attack
    tame: 0
    terrains: [grassland, mountain, desert, ashland]

  - id: timber_wolf
    name: Timber Wolf
    cost: {food: 29}
    health: 17
    move: 5
    speed: 80
    attack: {damage: 5}
    skills: [savage_bite, pack_howl]
    tame: 70
    terrains: [grassland, woodland, tundra]

  - id: wild_boar
    name: Wild Boar
    cost: {food: 28}
    health: 24
    move: 4
    speed: 100
    attack: {damage: 6}
    skills: [gore]
    reaction: quicken
    tame: 65
    terrains: [grassland, woodland, marsh]

  - id: cave_bear
    name: Cave Bear
    cost: {food: 37}
    health: 38
    move: 3
    speed: 120
    attack: {damage: 9}
    skills: [maul]
    reaction: retaliate
    tame: 45
    terrains: [woodland, mountain, tundra]

  - id: giant_spider
    name: Giant Spider
    cost: {food: 25}
    health: 20
    move: 4
    speed: 90
    attack: {damage: 5}
    skills: [web_shot, venom_fang]
    reaction: opportunity_attack
    tame: 50
    terrains: [woodland, desert, marsh]

  - id: marsh_slime
    name: Marsh Slime
    cost: {food: 20}
    health: 20
    move: 3
    speed: 120
    attack: {damage: 5, element: venom}
    skills: [acid_spit]
    guard: 2
    ward: -2
    tame: 80
    terrains: [grassland, woodland, marsh]

  - id: bone_sentinel
    name: Bone Sentinel
    cost: {food: 26}
    health: 20
    move: 3
    speed: 100
    attack: {damage: 6}
    skills: [shield_slam]
    guard: 2
    reaction: arrow_catcher
    tame: 0
    terrains: [grassland, mountain, desert, tundra, ashland]

  - id: hex_priest
    name: Hex Priest
    cost: {food: 32}
    health: 19
    move: 3
    speed: 100
    attack: {damage: 5, range: 3, style: spell, element: dark}
    skills: [dark_hex, life_drain]
    ward: 2
    reaction: counter_frost
    tame: 0

  - id: harpy
    name: Harpy
    cost: {food: 19}
    health: 17
    move: 5
    speed: 80
    attack: {damage: 5}
    skills: [wing_buffet]
    flies: true
    reaction: arrow_catcher
    tame: 45
    terrains: [mountain, desert, ashland]

  - id: moss_troll
    name: Moss Troll
    cost: {food: 39}
    health: 44
    move: 3
    speed: 130
    attack: {damage: 10}
    skills: [boulder_toss, troll_blood]
    tame: 30
    terrains: [woodland, mountain, marsh, tundra]

  - id: rock_golem
    name: Rock Golem
    cost: {food: 34}
    health: 34
    move: 3
    speed: 140
    attack: {damage: 10}
    skills: [ground_slam]
    guard: 4
    ward: -1
    tame: 25
    terrains: [mountain, desert, ashland]

  - id: young_drake
    name: Young Drake
    cost: {food: 52}
    health: 34
    move: 4
    speed: 100
    attack: {damage: 8}
    skills: [drake_breath]
    guard: 1
    ward: 2
    flies: true
    reaction: counter_flame
    tame: 20
    terrains: [grassland, mountain, ashland]

  - id: marsh_light
    name: Marsh Light
    cost: {food: 23}
    health: 10
    move: 4
    speed: 70
    attack: {damage: 4, range: 2, style: spell, element: electric}
    skills: [time_snare]
    ward: 3
    flies: true
    reaction: quicken
    tame: 60
    terrains: [woodland, marsh, tundra]
