siege_cards:
  - id: hamlet
    name: Hamlet
    type: town
    flavour: Two roofs and a shared goat.
    cost: {food: 3}
    weight: 12
    workers: 2

  - id: village
    name: Village
    type: town
    flavour: It spreads, as villages do.
    cost: {food: 3, timber: 3}
    workers: 3
    influence: 3
    income: {food: 1}

  - id: market_town
    name: Market Town
    type: town
    flavour: Something for everyone, at a price.
    cost: {food: 3, timber: 2}
    weight: 8
    first_day: 2
    workers: 2
    offers: 1
    income: {money: 2}

  - id: citadel
    name: Citadel
    type: town
    flavour: Sappers look at it and sigh.
    cost: {food: 4, metal: 4}
    weight: 7
    first_day: 6
    workers: 5
    influence: 4
    body: 6
    armour: [{types: [heavy], pieces: 3}]

  - id: guild_hall
    name: Guild Hall
    type: town
    flavour: The smiths know people who know people.
    cost: {timber: 3, money: 3}
    weight: 7
    first_day: 3
    workers: 2
    offers: 1
    income: {metal: 2}

  - id: lumber_camp
    name: Lumber Camp
    type: gatherer
    cost: {food: 2}
    resource: timber
    loads: 4

  - id: mill
    name: Mill
    type: gatherer
    cost: {timber: 2}
    resource: food
    loads: 4

  - id: mine
    name: Mine
    type: gatherer
    cost: {timber: 3}
    resource: metal
    loads: 3

  - id: mint
    name: Mint
    type: gatherer
    cost: {timber: 2, metal: 1}
    resource: money
    loads: 3

  - id: wheat_field
    name: Wheat Field
    type: resource
    weight: 3
    resource: food
    amount: 60
    richness: 3
    wild: 2

  - id: orchard
    name: Orchard
    type: resource
    flavour: It never quite runs out.
    weight: 3
    resource: food
    amount: 24
    richness: 4
    regrows: 16

  - id: grove
    name: Grove
    type: resource
    weight: 4
    resource: timber
    amount: 50
    regrows: 2
    wild: 2

  - id: iron_vein
    name: Iron Vein
    type: resource
    weight: 4
    resource: metal
    amount: 70
    wild: 2

  - id: gold_seam
    name: Gold Seam
    type: resource
    weight: 4
    resource: money
    amount: 60
    wild: 2
