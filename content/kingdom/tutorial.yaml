scenarios:
  - id: kingdom_tutorial
    name: Found a Realm
    flavour: Build, recruit, take your first tile and see a raid coming.
    mode: kingdom
    plays_on: true
    setup: {seed: 5, difficulty: easy}
    steps:
      - say: This is your capital. Take the capitals of your three rivals, and the world is yours.
        point: [{thing: capital}]
      - say: Your tiles fill these stores. The small numbers are what the next round brings.
        point: [{control: Stores}]
      - say: Every tile and every unit eats. Build a Farmstead.
        point: [{control: Bar/Build}, {card: farmstead}]
        do: build
        where: {building: farmstead}
      - say: You have quarters for one more unit. Recruit a Knight.
        point: [{control: Bar/Recruit}, {card: knight_class}]
        do: enlist
      - say: Each neighbouring tile shows your odds of taking it. Close this, pick the easiest and attack.
        point: [{control: Done}, {thing: target}, {control: Attack}]
        do: attack
      - say: You can lead any fight yourself. For now, let your deputy resolve it.
        point: [{control: Resolve}]
        event: Fought
      - say: The army attacks once a round. End the round, and the rivals move.
        point: [{control: EndRound}]
        do: end_round
      - say: A raid is coming. Units that attack in the round when it strikes cannot defend.
        point: [{thing: raid}]
      - say: A garrison stays at home. Post one unit, and watch the odds.
        point: [{control: Deploy}, {thing: unit}]
        do: deploy
      - say: Now rule by yourself. The buttons at the left lead to whatever needs you.
        point: [{control: Done}]
