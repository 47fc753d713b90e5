siege_rules:
  - id: standard
    name: The siege's rules
    waves: [9, 13, 20, 29, 42, 60, 85, 125, 190, 320, 540, 920, 1550, 2600, 4200, 6800, 10500, 16000, 23500, 33000]
    largest_group: 60
    new_for: 6
    endless_growth: 22
    endless_bosses: 5
    most_weariness: 50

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

    level_xp: [6, 5, 3, 3]
    choices: 3
    max_level: 8
    elite_level: 5
    range_per_level: 0.25

    hands: 2
    work: {per_cell: 0.4, gathering: 1.5, training: 2.5, per_point: 1, longest_repair: 8}

    raids:
      days:
        - {depth: 4, size: 60, easing: 100}
        - {depth: 7, size: 230, easing: 72}
        - {depth: 9, size: 760, easing: 58}
        - {depth: 12, size: 950, easing: 52}
        - {depth: 14, size: 1050, easing: 50}
        - {depth: 16, size: 1250, easing: 50}
      supplies: 2
      # Without these two, a raid is decided by spells from level-ups, cast into one dense crowd.
      xp: 3
      spread: 1.5
      workers: 3
      cards: 1
