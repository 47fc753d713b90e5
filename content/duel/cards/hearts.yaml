# Cards for any hero that turn on rows of hearts.
duel_cards:
  - id: looking_glass
    name: Looking Glass
    type: spell
    mana: 1
    aim: {at: anyone}
    effects: [{do: reverse}, {do: draw}]
    flavour: The last shall be first.

  - id: chisel
    name: Chisel
    type: spell
    mana: 2
    aim: {at: enemy, range: 3}
    effects: [{do: strip, heart: stone, hearts: 2}, {do: hit}]
    flavour: There is a soft heart in there somewhere.

  - id: bog_leech
    name: Bog Leech
    type: summon
    mana: 2
    hearts: [red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: strike, effects: [{do: grant, heart: red, to: self}]}]
    flavour: It leaves bigger than it came.

  - id: berserker
    name: Berserker
    type: summon
    mana: 4
    hearts: [red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    auras: [{adds: {attack: {stat: empty_hearts}}}]
    flavour: Finish what you start.

  - id: reckoning
    name: Reckoning
    type: spell
    mana: 4
    aim: {at: enemy, range: 3}
    effects: [{do: hit, power: {stat: empty_hearts, of: target, at_most: 4}}]
    flavour: Every wound is counted twice.

  - id: alchemist
    name: Alchemist
    type: summon
    mana: 3
    hearts: [red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    shot: water
    ability: {name: Transmute, aim: {at: friend, range: 2}, effects: [{do: recast, heart: empty, into: energy}]}
    flavour: Gold was never the interesting part.

  - id: firebird
    name: Firebird
    type: summon
    mana: 7
    hearts: [red, red, red]
    energy: 4
    regain: 2
    weapon: {range: 2, attack: 3, cost: 2}
    shot: fire
    flight: true
    triggers: [{when: death, effects: [{do: summon, card: firebird_egg}]}]
    flavour: Kill it twice, and quickly.
