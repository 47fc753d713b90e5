kingdom_rules:
  - id: kingdom_rules
    name: Kingdom rules
    stores: {food: 22, timber: 18, metal: 14, money: 14}
    army: [knight_class, archer_class, cleric_class]
    home: [grasslands, woodlands, mountains]
    built: [barracks]
    capital:
      - {do: produce, goods: {food: 6, timber: 5, metal: 3, money: 3}}
      - {do: quarters, units: 3}
      - {do: shrine}
      - {do: fortify, militia: 2}
      - {do: stand, card: watchtower}
    militia: [knight_class, archer_class]
    stands: slingers

kingdom_difficulties:
  - id: easy_kingdom
    name: An easy kingdom
    difficulty: easy
    boldness: 70
    raids: 70
    gift: {food: 10, timber: 10, metal: 5, money: 10}

  - id: normal_kingdom
    name: A normal kingdom
    difficulty: normal
    head_start: 2

  - id: hard_kingdom
    name: A hard kingdom
    difficulty: hard
    head_start: 4
    boldness: 130
    raids: 110
    deadly: true
