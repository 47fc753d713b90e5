siege_cards:
  - id: caltrops
    name: Caltrops
    type: trap
    flavour: However they fall, one point is up.
    weight: 12
    cost: {metal: 2}
    growth: 15
    uses: 18
    restock: {timber: 1}
    attack: {cooldown: 1.4}

  - id: spike_pit
    name: Spike Pit
    type: trap
    flavour: Nobody armours the soles of their feet.
    weight: 12
    cost: {timber: 4}
    growth: 15
    uses: 6
    restock: {timber: 1}
    attack: {damage: piercing, power: 2, cooldown: 2.9}

  - id: bear_trap
    name: Bear Trap
    type: trap
    flavour: No bears have been consulted.
    weight: 12
    cost: {metal: 3}
    growth: 15
    uses: 11
    restock: {food: 1}
    attack:
      damage: heavy
      cooldown: 2.2
      effects: [{do: slow, percent: 60, seconds: 1.5}]

  - id: tar_pit
    name: Tar Pit
    type: trap
    flavour: Keeps them where the towers can see them.
    cost: {timber: 3, food: 1}
    first_day: 3
    growth: 15
    uses: 6
    restock: {timber: 1}
    attack:
      damage: area
      radius: 1
      cooldown: 4.9
      effects: [{do: slow, percent: 50, seconds: 3}]

  - id: fire_rune
    name: Fire Rune
    type: trap
    flavour: It says "mind the step".
    weight: 12
    cost: {timber: 3, money: 4}
    first_day: 4
    growth: 15
    uses: 4
    restock: {timber: 1}
    attack: {damage: area, element: fire, power: 2, radius: 1.2, cooldown: 4.9}

  - id: shock_plate
    name: Shock Plate
    type: trap
    flavour: Best enjoyed in iron boots.
    weight: 12
    cost: {metal: 4}
    first_day: 3
    growth: 15
    uses: 14
    restock: {metal: 1}
    attack: {element: electric, cooldown: 1.4}

  - id: geyser
    name: Geyser
    type: trap
    flavour: Back you go, and past everything again.
    cost: {food: 2, money: 2}
    first_day: 4
    growth: 15
    uses: 5
    restock: {food: 1}
    attack:
      element: water
      cooldown: 5.8
      effects: [{do: push, cells: 3}]

  - id: hex_circle
    name: Hex Circle
    type: trap
    flavour: Please leave your blessings at the door.
    cost: {food: 3, money: 2}
    first_day: 6
    growth: 15
    uses: 13
    restock: {food: 1}
    attack: {damage: cursed, cooldown: 1.4}

  - id: powder_keg
    name: Powder Keg
    type: trap
    flavour: Few uses. Few complaints.
    weight: 12
    cost: {timber: 4, metal: 4}
    first_day: 6
    growth: 15
    uses: 3
    restock: {timber: 1, metal: 1}
    attack: {damage: [heavy, area], power: 3, radius: 1.6, cooldown: 9.7}
