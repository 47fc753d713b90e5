siege_cards:
  - id: drill
    name: Drill
    type: training
    flavour: Again.
    cost: {food: 4}
    weight: 22
    first_day: 2

  - id: masterclass
    name: Masterclass
    type: training
    flavour: One pupil, and no excuses.
    cost: {food: 5, money: 7}
    weight: 14
    first_day: 4
    levels: 2
    trains: [defender]

  - id: war_games
    name: War Games
    type: training
    flavour: Neighbours make the best rivals.
    cost: {food: 10, metal: 6}
    weight: 7
    first_day: 7
    trains: [defender]
    radius: 1

  - id: trapwright
    name: Trapwright
    type: training
    flavour: Has seven fingers and a great deal of experience.
    cost: {timber: 5, metal: 3}
    weight: 11
    first_day: 4
    trains: [trap]
    radius: 2

  - id: apprentices
    name: Apprentices
    type: training
    flavour: Paid in soup.
    cost: {food: 3}
    weight: 6
    first_day: 3
    trains: [town, gatherer, temple]
    radius: 2
