duel_gauntlet:
  - id: standard
    name: The gauntlet
    draft: [[3, 4], [1, 2], [5, 6], [2, 3], [1, 2], [3, 4], [4, 5], [1, 2], [2, 3], [6, 8]]
    copies: 2
    offers: 3
    lives: 2
    stages:
      - {tier: 1, prize: relic}
      - {tier: 1, prize: trim}
      - {tier: 2, prize: relic}
      - {tier: 2, prize: trim}
      - {tier: 3, prize: relic}
      - {tier: 3, prize: trim}
      - {tier: 3, prize: relic}
      - {tier: 4, choices: 1, cunning: true}
