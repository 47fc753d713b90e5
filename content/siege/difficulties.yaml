difficulties:
  - id: easy
    name: Easy
    flavour: Room to try things out.
    waves: 65
    bosses: 60
    lives: 30
    workers: 5
    resources: {food: 10, timber: 12, metal: 6, money: 6}
    income: {food: 3, timber: 3, metal: 2, money: 2}

  - id: normal
    name: Normal
    flavour: Every pick counts.
    resources: {food: 7, timber: 9, metal: 4, money: 4}
    income: {food: 2, timber: 2, metal: 1, money: 1}

  - id: hard
    name: Hard
    flavour: Shape the road, read the armour, and waste nothing.
    waves: 115
    bosses: 130
    lives: 15
    resources: {food: 6, timber: 8, metal: 3, money: 3}
    income: {food: 2, timber: 2, metal: 1, money: 1}
