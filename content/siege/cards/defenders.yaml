siege_cards:
  - id: watchtower
    name: Watchtower
    type: defender
    flavour: Cheap, steady and never quite enough.
    cost: {timber: 4}
    weight: 14
    growth: 40
    attack: {range: 3.5, cooldown: 0.9}

  - id: slingers
    name: Slingers
    type: defender
    flavour: They have been practising on the crows.
    cost: {food: 4}
    body: 3
    growth: 40
    attack: {range: 2, cooldown: 0.5, shot: stone}

  - id: crossbow_post
    name: Crossbow Post
    type: defender
    flavour: Every suit of armour has a gap somewhere.
    cost: {timber: 4, metal: 2}
    armour: [{types: [normal], pieces: 2}]
    attack: {damage: piercing, range: 3, cooldown: 1.8}

  - id: longbow_perch
    name: Longbow Perch
    type: defender
    flavour: She can see your house from up there.
    cost: {timber: 7, food: 3}
    first_day: 3
    body: 3
    attack: {damage: piercing, power: 2, range: 6.5, cooldown: 4.2, shot: arrow}

  - id: ballista
    name: Ballista
    type: defender
    flavour: For when the problem is one very large enemy.
    cost: {timber: 8, metal: 6}
    first_day: 6
    workers: 2
    attack: {damage: [heavy, piercing], power: 4, range: 4.5, cooldown: 3.4, shot: bolt}

  - id: cannon
    name: Cannon
    type: defender
    flavour: Settles most arguments about armour.
    cost: {metal: 7, money: 4}
    first_day: 4
    workers: 2
    armour: [{types: [metal], pieces: 2}]
    attack: {damage: [heavy, area], radius: 1, range: 3.5, cooldown: 4.2}

  - id: catapult
    name: Catapult
    type: defender
    flavour: Aim is a matter of opinion.
    cost: {timber: 10}
    first_day: 4
    workers: 2
    attack: {damage: area, power: 2, radius: 1.3, range: 5.5, cooldown: 6}

  - id: hammer_guard
    name: Hammer Guard
    type: defender
    flavour: Knock, knock.
    cost: {food: 3, metal: 3}
    armour: [{types: [metal], pieces: 3}]
    attack: {damage: heavy, range: 2, cooldown: 1.1, shot: slash}

  - id: champion
    name: Champion
    type: defender
    flavour: A promising squire. Give her a few lessons.
    cost: {food: 5, money: 4}
    first_day: 2
    growth: 50
    armour: [{types: [blessed, metal], pieces: 3}]
    attack: {range: 2, cooldown: 1.1, targets: 2, shot: slash}

  - id: brazier
    name: Brazier
    type: defender
    flavour: Plate armour is an oven with legs.
    cost: {timber: 4, metal: 1}
    attack: {element: fire, range: 2.5, cooldown: 1}

  - id: pyromancer
    name: Pyromancer
    type: defender
    flavour: Has no eyebrows and no regrets.
    cost: {timber: 4, money: 7}
    first_day: 5
    body: 3
    attack: {damage: area, element: fire, radius: 1, range: 3, cooldown: 3.6}

  - id: storm_spire
    name: Storm Spire
    type: defender
    flavour: The more metal they wear, the less it helps.
    cost: {metal: 6, money: 4}
    first_day: 4
    workers: 2
    attack: {element: electric, range: 3, cooldown: 2, targets: 3}

  - id: tide_caller
    name: Tide Caller
    type: defender
    flavour: Puts out fires, and those who carry them.
    cost: {food: 5, money: 3}
    first_day: 3
    attack: {damage: area, element: water, radius: 0.8, range: 3, cooldown: 5}

  - id: frost_mage
    name: Frost Mage
    type: defender
    flavour: What is the hurry?
    cost: {food: 3, money: 5}
    first_day: 3
    attack:
      element: water
      range: 3
      cooldown: 2.8
      shot: frost
      effects: [{do: slow, percent: 40, seconds: 2, radius: 1}]

  - id: hedge_witch
    name: Hedge Witch
    type: defender
    flavour: Bless you, she says, and it stops working.
    cost: {food: 4, money: 2}
    first_day: 4
    attack: {damage: cursed, range: 3.5, cooldown: 1.1}

  - id: grave_bell
    name: Grave Bell
    type: defender
    flavour: It tolls for whoever is nearest.
    cost: {metal: 5, money: 6}
    first_day: 8
    armour: [{types: [heavy], pieces: 1}]
    attack: {damage: [area, cursed], radius: 1.6, range: 2, cooldown: 4.5}

  - id: bounty_hunter
    name: Bounty Hunter
    type: defender
    flavour: Works on commission.
    cost: {food: 5, money: 3}
    first_day: 2
    weight: 7
    bounty: {money: 1}
    attack: {damage: piercing, range: 3.5, cooldown: 2.8}

  - id: thorn_hedge
    name: Thorn Hedge
    type: defender
    flavour: Plant it on the road and watch them go round.
    cost: {timber: 2}
    body: 6
    attack: {range: 1.5, cooldown: 1.8, targets: 3, shot: slash}
