siege_cards:
  - id: sun_temple
    name: Sun Temple
    type: temple
    flavour: Noon, on request.
    cost: {timber: 4, money: 2}
    weight: 8
    first_day: 3
    growth: 15
    ability:
      cost: {timber: 3}
      cooldown: 13
      effects: [{do: hit, damage: area, element: fire, power: 2, radius: 1.6}]

  - id: storm_temple
    name: Storm Temple
    type: temple
    flavour: Prayers are answered loudly.
    cost: {metal: 3, money: 2}
    weight: 8
    first_day: 3
    growth: 15
    ability:
      cost: {money: 4}
      cooldown: 14
      effects: [{do: hit, damage: area, element: electric, power: 3, radius: 1.2}]

  - id: tide_temple
    name: Tide Temple
    type: temple
    flavour: The tide goes out, and takes them with it.
    cost: {timber: 3, food: 3}
    weight: 6
    first_day: 4
    growth: 15
    ability:
      cost: {food: 4}
      cooldown: 14
      effects: [{do: hit, damage: area, element: water, radius: 2}, {do: push, cells: 3}]

  - id: forge_temple
    name: Forge Temple
    type: temple
    flavour: What the anvil made, the anvil can unmake.
    cost: {timber: 3, metal: 3}
    weight: 8
    first_day: 5
    armour: [{types: [heavy], pieces: 2}]
    growth: 15
    ability:
      cost: {metal: 4}
      cooldown: 14
      effects: [{do: hit, damage: [heavy, area], power: 3, radius: 1.5}]

  - id: moon_temple
    name: Moon Temple
    type: temple
    flavour: Haloes look dim by moonlight.
    cost: {food: 3, money: 3}
    weight: 5
    first_day: 7
    growth: 15
    ability:
      cost: {food: 4}
      cooldown: 14
      effects: [{do: hit, damage: [area, cursed], radius: 2.2, times: 2}]

  - id: oracle
    name: Oracle
    type: temple
    flavour: She knew that you would pick this.
    cost: {timber: 3, money: 3}
    weight: 5
    first_day: 2
    offers: 1
    growth: 15
    ability:
      cost: {money: 6}
      cooldown: 40
      effects: [{do: draw}]

  - id: healing_spring
    name: Healing Spring
    type: temple
    flavour: The shrine drinks first.
    cost: {food: 4, money: 2}
    weight: 4
    first_day: 5
    armour: [{types: [blessed], pieces: 1}]
    growth: 15
    ability:
      cost: {food: 6}
      cooldown: 60
      effects: [{do: heal, lives: 1}]
