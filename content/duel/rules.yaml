duel_rules:
  - id: standard
    name: Rules of the duel
    deck_size: 20
    copies: 2
    first_hand: 4
    second_hand: 5
    head_start: 5
    draws: 1
    most_mana: 8
    summoning_reach: 2
    arming_reach: 2
    arrival_energy: 1
    mulligan: true
    signature_round: 8
    middle_round: 8
    middle_damage: 3
    doom_round: 15
    doom_damage: 1
    plain_tile: default
    nature_tile: nature
    prize: 30
    prize_per_heart: 3
    prize_per_mana: 1
    xp_for_win: 100
    xp_for_draw: 60
    xp_for_loss: 50
    xp_percent: {random: 50, greedy: 100, lookahead: 200}
