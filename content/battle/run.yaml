battle_runs:
  - id: battle_run
    name: The long road
    stages:
      - {stops: [fight, fight], foes: 70}
      - {stops: [fight, fight, elite], foes: 90}
      - {stops: [fight, elite, fort], foes: 104, level: 2}
      - {stops: [fight, fight, elite], foes: 128, level: 2}
      - {stops: [lair, lair], foes: 166, level: 3}
      - {stops: [fight, fight, fort], foes: 178, level: 4}
      - {stops: [fight, elite, fort], foes: 198, level: 5}
      - {stops: [fight, elite, lair], foes: 218, level: 6}
      - {stops: [fight, elite, fort], foes: 228, level: 7}
      - {stops: [capital], foes: 324, level: 7}
    budgets: {fight: 100, elite: 120, lair: 110, fort: 90, capital: 100}
    quarters: 8
    retreats: 1
    healing: 60
    spoils_percent: 40
    rewards: 3
    money: 25
    training: 6
    richer_percent: 180

battle_ladder:
  - {id: short_nights, name: Short Nights, level: 1, less_healing: 15}
  - {id: sharpened_stakes, name: Sharpened Stakes, level: 2, works: [palisade_wall]}
  - {id: old_terrors, name: Old Terrors, level: 3, boss_levels: 1}
  - {id: thin_purse, name: A Thin Purse, level: 4, less_money: 10}
  - {id: picked_over, name: Picked Over, level: 5, fewer_rewards: 1}
  - {id: forced_marches, name: Forced Marches, level: 6, foe_statuses: [swift]}
  - {id: stone_keeps, name: Stone Keeps, level: 7, works: [keep_tower]}
  - {id: war_levy, name: The War Levy, level: 8, foes: 8}
  - {id: burnt_bridges, name: Burnt Bridges, level: 9, fewer_retreats: 1}
  - {id: woken_angry, name: Woken Angry, level: 10, boss_statuses: [enraged]}
  - {id: small_company, name: A Small Company, level: 11, fewer_quarters: 1}
  - {id: old_campaigners, name: Old Campaigners, level: 12, foe_levels: 1}
