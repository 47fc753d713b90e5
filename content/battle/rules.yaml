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
    goal_budgets: {rout: 100, leader: 104, hold: 104, hold_out: 141}
    march_percent: 100
    prize: 20
    spoils_percent: 15
    mercenaries: 3
    mercenary_worth: [36, 64]
    mercenary_percent: 75
    names: [Aldric, Berrin, Cressa, Doran, Elswyth, Fenn, Gisla, Hob, Isaude, Jorund, Kestrel, Lowen, Maren, Nyle,
            Odile, Perrin, Quill, Rowan, Sable, Tamsin, Ulric, Vesna, Wren, Yorath, Zinnia, Ansel, Bryn, Corvin,
            Delyth, Edda, Garrick, Hesper, Ivo, Linnet, Osric]
