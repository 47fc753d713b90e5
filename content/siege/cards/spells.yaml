siege_cards:
  - id: fireball
    name: Fireball
    type: spell
    cost: {money: 1}
    weight: 5
    effects: [{do: hit, damage: area, element: fire, power: 3, radius: 2.5, times: 3}]

  - id: thunderbolt
    name: Thunderbolt
    type: spell
    cost: {metal: 1}
    weight: 4
    first_day: 3
    effects: [{do: hit, damage: area, element: electric, power: 6, radius: 2, times: 2}]

  - id: cloudburst
    name: Cloudburst
    type: spell
    weight: 4
    first_day: 3
    effects: [{do: hit, damage: area, element: water, power: 3, radius: 6, times: 2}]

  - id: meteor
    name: Meteor
    type: spell
    cost: {money: 3}
    weight: 4
    first_day: 6
    effects: [{do: hit, damage: [heavy, area], power: 6, radius: 2, times: 3}]

  - id: arrow_rain
    name: Arrow Rain
    type: spell
    cost: {timber: 2}
    weight: 4
    effects: [{do: hit, damage: [piercing, area], radius: 3.5, times: 4}]

  - id: malediction
    name: Malediction
    type: spell
    weight: 3
    first_day: 7
    effects: [{do: hit, damage: [area, cursed], power: 2, radius: 5, times: 3}]

  - id: blizzard
    name: Blizzard
    type: spell
    weight: 4
    first_day: 3
    effects: [{do: slow, percent: 60, seconds: 12, everywhere: true}]

  - id: gale
    name: Gale
    type: spell
    weight: 4
    first_day: 2
    effects: [{do: push, cells: 10, radius: 4}]

  - id: mend
    name: Mend
    type: spell
    weight: 3
    first_day: 6
    effects: [{do: repair}, {do: heal, lives: 2}]

  - id: rally
    name: Rally
    type: spell
    cost: {food: 2}
    weight: 4
    first_day: 4
    effects: [{do: hasten, percent: 100, seconds: 12}]

  - id: bounty
    name: Bounty
    type: spell
    weight: 5
    effects: [{do: gain, resources: {food: 3, timber: 3, metal: 2, money: 2}}]
