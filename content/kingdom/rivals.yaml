rivals:
  - id: iron_march
    name: The Iron March
    title: Warlike
    flavour: They have a word for peace. It also means "mending the wagons".
    hero: warrior
    ambition: 55
    caution: 50
    patience: 4
    builds: [longhouse, iron_mine, smithy, marketplace, war_hall, longhouse, palisade, war_hall]
    classes: [knight_class, knight_class, knight_class, archer_class]
    raid: orc_warband

  - id: ashen_court
    name: The Ashen Court
    title: Spiteful
    flavour: It wants little land of its own, and none left to you.
    hero: cursed
    ambition: 35
    caution: 60
    patience: 3
    builds: [thieves_den, marketplace, mage_tower, gold_mine, longhouse, war_hall, palisade]
    classes: [rogue_class, mage_class, knight_class]
    raid: restless_dead

  - id: greenwood_pact
    name: The Greenwood Pact
    title: Spreading
    flavour: It does not invade. One morning the forest is simply nearer.
    hero: druid
    ambition: 80
    caution: 55
    patience: 7
    builds: [archery_range, sawmill, farmstead, longhouse, marketplace, infirmary, sawmill, war_hall]
    classes: [archer_class, archer_class, knight_class]
    raid: hungry_beasts

  - id: star_conclave
    name: The Star Conclave
    title: Guarded
    flavour: It has read how this ends, and is building walls.
    hero: mage
    ambition: 40
    caution: 80
    patience: 6
    builds: [mage_tower, palisade, chapel, marketplace, stone_keep, war_hall, palisade, palisade, stone_keep]
    classes: [mage_class, knight_class, cleric_class]
    raid: walking_stones

  - id: spindle_league
    name: The Spindle League
    title: Mercantile
    flavour: Slow to anger, quick to invoice, and richer every round.
    hero: toupie_man
    ambition: 55
    caution: 70
    patience: 5
    builds: [marketplace, sawmill, fishery, gold_mine, thieves_den, longhouse, war_hall, archery_range]
    classes: [rogue_class, knight_class, archer_class]
    raid: goblin_mob
