roles:
  - id: shield_role
    name: Holding the line
    classes: [knight_class]
    stands: hammer_guard

  - id: bow_role
    name: Manning the walls
    classes: [archer_class]
    stands: longbow_perch

  - id: spell_role
    name: Tending the fires
    classes: [mage_class]
    stands: pyromancer

  - id: prayer_role
    name: Keeping the vigil
    classes: [cleric_class]
    stands: hedge_witch

  - id: knife_role
    name: Lying in wait
    classes: [rogue_class]
    stands: bounty_hunter

  - id: goblin_role
    name: Tame goblins
    monsters: [goblin_cutter, goblin_bowman, goblin_shaman]
    stands: slingers

  - id: hunter_role
    name: Tame hunters
    monsters: [timber_wolf, wild_boar]
    stands: bear_trap

  - id: crawler_role
    name: Tame crawlers
    monsters: [giant_spider, marsh_slime]
    stands: tar_pit

  - id: brute_role
    name: Tame brutes
    monsters: [orc_reaver, cave_bear, moss_troll]
    stands: catapult

  - id: golem_role
    name: Tame golems
    monsters: [rock_golem]
    stands: hammer_guard

  - id: wing_role
    name: Tame fliers
    monsters: [harpy, young_drake]
    stands: brazier

  - id: light_role
    name: Tame lights
    monsters: [marsh_light]
    stands: storm_spire
