battle_rules:
  - id: battle_rules
    name: Battle rules
    constant: 0
    time_limit: 1500
    hold_out_time: 600
    hold_turns: 3
    high_ground: 2
    collision: 3
    most_uses: 12
    taming_divisor: 3
    road: road
    pockets: 2
    budget: 200
    recruit_budget: 40
    suggested_budget: 33
    goal_budgets: {rout: 100, leader: 104, hold: 104, hold_out: 141}
    difficulty_budgets: {easy: 82, normal: 100, hard: 117}
    march_percent: 100
    prize: 20
    spoils_percent: 15
    clean_percent: 50
    fallen_percent: 25
    boss_percent: 50
    omens:
      units: [{health: 4}, {damage: 1, magic: 1}, {guard: 1, ward: 1}, {move: 1}, {speed: -12}]
      skills: [{damage: 2}, {damage: 3}, {range: 1}, {healing: 4}]
      skills_touched: 4
    experience:
      fought: 3
      won: 2
      clean: 2
      kill: 1
      boss: 5
      health: 12
      fallen_percent: 50
      levels: [8, 20, 36, 56, 80, 108, 140, 176, 216]
      growth: [{health: 3}, {health: 1, damage: 1, magic: 1, healing: 1}]
      level_worth: 4
      trait_levels: [2, 5]
      promotion_level: 3
      most_scars: 2
    mercenaries: 3
    mercenary_worth: [36, 64]
    mercenary_percent: 75
    names: [Aldric, Berrin, Cressa, Doran, Elswyth, Fenn, Gisla, Hob, Isaude, Jorund, Kestrel, Lowen, Maren, Nyle,
            Odile, Perrin, Quill, Rowan, Sable, Tamsin, Ulric, Vesna, Wren, Yorath, Zinnia, Ansel, Bryn, Corvin,
            Delyth, Edda, Garrick, Hesper, Ivo, Linnet, Osric]
