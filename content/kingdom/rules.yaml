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
    loot: 40
    guards: 60
    guards_per_step: 12
    guards_per_round: 22
    home_guards: 50
    guards_spread: 15
    seat_guards: 145
    raid_per_round: 12
    raid_surge: 75
    truce: 12
    least_hearts: 120
    waves: 25
    siege_day_for: 250
    strain: 6
    order: 1
    discontent: 45
    low_spirits: [low_spirits]
    dug_in: [dug_in]
    river_guard: [river_guard]
    crossings: [river_bridge, twin_fords]
    march: 5
    levy: 3
    unplayed_xp: 7
    hero_share: 20
    militia_xp: 30
    answer: 75
    envoy_every: 3
    on_fall: a_crown_falls
    hero_levels: [3, 6, 10, 15, 21]
    ability:
      name: Hold a feast
      cost: {food: 25}
      cooldown: 3
      effects: [{do: mood, happiness: 20}]

kingdom_difficulties:
  - id: easy_kingdom
    name: An easy kingdom
    difficulty: easy
    boldness: 70
    raids: 70
    guards: 75
    gift: {food: 10, timber: 10, metal: 5, money: 10}

  - id: normal_kingdom
    name: A normal kingdom
    difficulty: normal
    head_start: 1
    auras: [{to: rivals, scales: {output: 140}, adds: {experience: 3, fighters: 1}}]
    triggers: &alarm [{when: death, of: rivals, effects: [{do: apply, status: war_footing, to: rivals}]}]

  - id: hard_kingdom
    name: A hard kingdom
    difficulty: hard
    head_start: 3
    boldness: 130
    raids: 110
    deadly: true
    auras: [{to: rivals, scales: {output: 150}, adds: {experience: 4, fighters: 1}}]
    triggers: *alarm
