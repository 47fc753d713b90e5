duel_cards:
  - id: spark
    name: Spark
    type: spell
    mana: 1
    hero: mage
    aim: {at: enemy, range: 4}
    effects: [{do: hit}]
    flavour: The first lesson.

  - id: flame_burst
    name: Flame Burst
    type: spell
    mana: 4
    hero: mage
    aim: {at: enemy, range: 3}
    effects: [{do: hit, power: 3}]
    flavour: The second lesson.

  - id: insight
    name: Insight
    type: spell
    mana: 1
    hero: mage
    effects: [{do: draw, cards: 2}]
    flavour: It was in the footnotes.

  - id: ley_line
    name: Ley Line
    type: terrain
    mana: 1
    hero: mage
    aim: {at: tile, range: 2}
    effects: [{do: change_tile, tile: energy}, {do: draw}]
    flavour: Stand just here.

  - id: wisp
    name: Wisp
    type: summon
    mana: 2
    hero: mage
    hearts: [energy, energy]
    energy: 1
    weapon: {range: 2, attack: 1}
    flight: true
    flavour: It burns itself to keep going.

  - id: apprentice
    name: Apprentice
    type: summon
    mana: 3
    hero: mage
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1, cost: 2}
    triggers: [{when: spell, effects: [{do: energise, to: self, energy: 2}]}]
    flavour: She copies everything.

  - id: blink
    name: Blink
    type: spell
    mana: 1
    hero: mage
    level: 2
    aim: {at: free_cell, range: 4}
    effects: [{do: leap}]
    flavour: Here, and then there.

  - id: storm_staff
    name: Storm Staff
    type: weapon
    mana: 4
    hero: mage
    level: 3
    weapon: {range: 3, attack: 2, cost: 3, durability: 3}
    triggers: [{when: strike, effects: [{do: drain}]}]
    flavour: It hums before it bites.

  - id: storm_elemental
    name: Storm Elemental
    type: summon
    mana: 5
    hero: mage
    level: 4
    hearts: [red, red, red, energy, energy]
    energy: 2
    weapon: {attack: 2, cost: 2}
    triggers: [{when: spell, effects: [{do: hit, to: enemies, within: 2}]}]
    flavour: Every spell is thunder to it.

  - id: starfall
    name: Starfall
    type: spell
    mana: 7
    hero: mage
    level: 5
    aim: {at: enemy, range: 5}
    effects: [{do: hit, to: enemies, within: 1, power: 4}]
    flavour: The last lesson.
