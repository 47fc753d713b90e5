raids:
  - id: goblin_mob
    name: Goblin Mob
    flavour: No plan, no leader, and no end of them.
    monsters: [goblin_cutter, goblin_cutter, goblin_bowman, goblin_shaman]
    enemies: [goblin, raider, sapper]
    plunder: {money: 8}

  - id: hungry_beasts
    name: Hungry Beasts
    flavour: A hard winter in the hills is a hard spring on the farms.
    monsters: [timber_wolf, timber_wolf, wild_boar, cave_bear]
    enemies: [wolf, dire_wolf]
    plunder: {food: 10}

  - id: fen_brood
    name: Fen Brood
    flavour: The lights on the marsh are moving in a line.
    monsters: [giant_spider, marsh_slime, marsh_light, moss_troll]
    enemies: [spiderling, bloater, brood_mother]
    first_round: 4
    plunder: {food: 5, timber: 5}

  - id: orc_warband
    name: Orc Warband
    flavour: They have come for the iron, and brought some along.
    monsters: [orc_reaver, orc_reaver, goblin_bowman, orc_chieftain]
    enemies: [orc_brute, plated_raider, raider]
    first_round: 5
    plunder: {metal: 10}

  - id: restless_dead
    name: Restless Dead
    flavour: They were here first, and have kept the deeds.
    monsters: [bone_sentinel, bone_sentinel, hex_priest]
    enemies: [skeleton, bone_archer, wraith]
    first_round: 7
    plunder: {money: 12}

  - id: walking_stones
    name: Walking Stones
    flavour: That hill was not there yesterday.
    monsters: [rock_golem, moss_troll, harpy]
    enemies: [ironclad, copper_golem]
    first_round: 9
    plunder: {timber: 6, metal: 8}

  - id: drake_flight
    name: Flight of Drakes
    flavour: First the harpies, who like to watch.
    monsters: [young_drake, harpy, harpy]
    enemies: [fire_imp, magma_golem]
    strength: 110
    first_round: 12
    plunder: {money: 20}
