classes:
  - id: knight_class
    name: Knight
    flavour: Slow to arrive, slower to leave.
    cost: {food: 15, metal: 15}
    second_cost: {money: 3}
    health: 30
    move: 3
    speed: 105
    guard: 1
    attack: {damage: 8}
    skills: [shield_slam, cleave, battle_cry, bulwark, lance_charge, sunder]
    teaches: [steel_whirl]
    reactions: [retaliate, opportunity_attack]
    outfit: [retaliate, lance_charge, boar_spear, shield_slam, mail_hauberk, swift_boots]

  - id: archer_class
    name: Archer
    flavour: Give her a hill and a clear view.
    cost: {food: 14, timber: 16}
    second_cost: {money: 3}
    health: 17
    speed: 90
    attack: {damage: 6, range: 3, style: arrows}
    skills: [aimed_shot, double_shot, arrow_volley, pinning_shot, venom_arrow, tumble]
    teaches: [rain_of_arrows]
    reactions: [arrow_catcher, opportunity_attack]
    outfit: [aimed_shot, pinning_shot, yew_longbow, arrow_catcher, double_shot, venom_arrow]

  - id: mage_class
    name: Mage
    flavour: Bends fire, frost and the order of turns.
    cost: {food: 10, money: 16}
    second_cost: {money: 4}
    health: 18
    move: 3
    speed: 112
    ward: 2
    attack: {damage: 6, range: 3, style: spell}
    skills: [flame_wave, ice_lance, spark_bolt, time_warp, time_snare, phase_step, gust]
    teaches: [frost_ring]
    reactions: [counter_flame, counter_frost, counter_spark]
    outfit: [gust, flame_wave, ember_staff, counter_frost, spark_bolt, rune_robe]

  - id: cleric_class
    name: Cleric
    flavour: Mends her friends, now and then with a knife.
    cost: {food: 13, money: 11}
    second_cost: {money: 3}
    health: 24
    ward: 1
    attack: {damage: 6}
    skills: [healing_touch, prayer_circle, smite, benediction, purify, renewal, sacrificial_dagger]
    teaches: [sanctuary_ward]
    reactions: [counter_smite, counter_spark, quicken, retaliate]
    outfit: [smite, counter_smite, healing_touch, sun_crozier, vestments, prayer_circle]

  - id: rogue_class
    name: Rogue
    flavour: In, twice, and out again.
    cost: {food: 11, money: 16}
    second_cost: {money: 3}
    health: 19
    move: 5
    speed: 85
    interactions: 2
    attack: {damage: 4}
    skills: [backstab, throwing_knife, poison_blade, shadow_step, hamstring, smoke_bomb, garrotte]
    teaches: [fan_of_knives]
    reactions: [quicken, arrow_catcher, opportunity_attack]
    outfit: [throwing_knife, duelist_ring, backstab, stiletto, arrow_catcher, shadow_step]
