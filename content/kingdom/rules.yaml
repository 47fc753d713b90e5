kingdom_rules:
  - id: kingdom_rules
    name: Kingdom rules
    stores: {food: 22, timber: 18, metal: 14, money: 14}
    army: [knight_class, archer_class, cleric_class]
    home: [grasslands, woodlands, mountains]
    built: [barracks]
    capital:
      - {do: produce, goods: {food: 6, timber: 5, metal: 3, money: 3}}
      - {do: quarters, units: 3}
      - {do: shrine}
      - {do: fortify, militia: 2}
      - {do: stand, card: watchtower}
    militia: [knight_class, archer_class]
    stands: slingers
    globe_rivals: 6
    sight: 2
    landmark_every: 6
    storage_per_tile: 20
    loot: 30
    event_growth: 8
    guards: 56
    guards_per_step: 18
    guards_per_round: 31
    home_guards: 50
    guards_spread: 15
    seat_guards: 160
    raid_per_round: 22
    raid_surge: 35
    truce: 12
    least_hearts: 120
    waves: 25
    siege_day_for: 250
    defeat: 20
    strain: 6
    order: 1
    discontent: 45
    low_spirits: [low_spirits]
    dug_in: [dug_in]
    river_guard: [river_guard]
    crossings: [river_bridge, twin_fords]
    march: 5
    levy: 3
    unplayed_xp: 6
    hero_share: 20
    militia_xp: 45
    answer: 75
    envoy_every: 3
    on_fall: a_crown_falls
    hero_levels: [3, 6, 10, 15, 21]
    forged: [weapon, garb]
    untrained_skills: 1
    sack: true
    ability:
      name: Hold a feast
      cost: {food: 25}
      cooldown: 3
      effects: [{do: mood, happiness: 20}]

kingdom_difficulties:
  - id: easy_kingdom
    name: An easy kingdom
    flavour: Monsters are weaker, rivals are slow to attack, and you start with more.
    difficulty: easy
    boldness: 70
    raids: 70
    guards: 75
    gift: {food: 10, timber: 10, metal: 5, money: 10}

  - id: normal_kingdom
    name: A normal kingdom
    flavour: Rivals produce more than you do, and bring one more unit to a battle.
    difficulty: normal
    head_start: 1
    auras: [{to: rivals, scales: {output: 136}, adds: {experience: 2, fighters: 1}}]
    triggers: &alarm [{when: death, of: rivals, effects: [{do: apply, status: war_footing, to: rivals}]}]

  - id: hard_kingdom
    name: A hard kingdom
    flavour: Rivals start well ahead and attack often, and the fallen stay dead.
    difficulty: hard
    head_start: 3
    boldness: 130
    raids: 110
    deadly: true
    auras: [{to: rivals, scales: {output: 150}, adds: {experience: 4, fighters: 1}}]
    triggers: *alarm
