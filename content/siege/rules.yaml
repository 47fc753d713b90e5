siege_rules:
  - id: standard
    name: The siege's rules
    waves: [22, 40, 57, 70, 126, 186, 260, 330, 500, 680, 920, 1100, 1380, 1660, 1980, 2300, 2700, 3100, 3500, 4100]
    largest_group: 44
    new_for: 6
    endless_growth: 15
    endless_bosses: 5
    boss_days: [4, 8, 12, 16]
    boss_growth: 22
    assaults: {more_from: [1, 5, 11], seconds: 6, seconds_a_day: 0.45, lull: 4, reward_every: 3}
    prices: {reroll: 3, move: 2, upgrade: [10, 5, 4], specialties: [0, 18]}
    specialty_levels: [3, 5]
    floors: {woodland: loam, desert: sand, marsh: mud, tundra: snow, ashland: ash}

    # With these three limits, every day ends.
    most_pushed: 20
    longest_stop: 60
    most_summoned: 1000

    blessing_returns: 4
    melee: {cooldown: 1.5, shot: slash}

    first_influence: 8.5
    offered: 5
    most_offered: 7
    picks: 3
    pass_gives: 3
    hand_limit: 12
    most_leaning: 6

    level_xp: [8, 8, 6, 1]
    choices: 3
    max_level: 8
    elite_level: 8
    range_per_level: 0.15

    hands: 2
    work: {per_cell: 0.4, gathering: 1.5, training: 2.5, per_point: 1, longest_repair: 8}

    raids:
      days:
        - {depth: 4, size: 85, easing: 100}
        - {depth: 7, size: 240, easing: 72}
        - {depth: 9, size: 470, easing: 58}
        - {depth: 12, size: 540, easing: 52}
        - {depth: 14, size: 610, easing: 50}
        - {depth: 16, size: 690, easing: 50}
      supplies: 2
      # Or else a raid is decided by spells from level-ups.
      xp: 3
      spread: 1
      workers: 3
      cards: 1
