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
    mana: 3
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
    effects: [{do: leap}, {do: draw}]
    flavour: Here, and then there.

  - id: storm_staff
    name: Storm Staff
    type: weapon
    mana: 3
    hero: mage
    level: 3
    weapon: {range: 3, attack: 2, cost: 3, durability: 3}
    triggers: [{when: strike, effects: [{do: drain}]}]
    flavour: It hums before it bites.

  - id: storm_elemental
    name: Storm Elemental
    type: summon
    mana: 6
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

  - id: rime_dart
    name: Rime Dart
    type: spell
    mana: 2
    hero: mage
    aim: {at: enemy, range: 4, only: {hero: false}}
    effects: [{do: hit, power: 2}, {do: apply, status: frozen}]
    flavour: Hold that thought.

  - id: arc_lightning
    name: Arc Lightning
    type: spell
    mana: 3
    hero: mage
    effects: [{do: hit, power: 2, to: {who: enemies, shape: line}}]
    flavour: It does not do corners.

  - id: owl_familiar
    name: Owl Familiar
    type: summon
    mana: 2
    hero: mage
    hearts: [red, red]
    energy: 2
    weapon: {attack: 1}
    flight: true
    triggers: [{when: spell, limit: 1, effects: [{do: draw}]}]
    flavour: It reads over her shoulder.

  - id: charged_heart
    name: Charged Heart
    type: spell
    mana: 2
    hero: mage
    aim: {at: friend}
    effects: [{do: grant, heart: energy, hearts: 3}]
    flavour: Life and lightning keep in the same jar.

  - id: ley_golem
    name: Ley Golem
    type: summon
    mana: 4
    hero: mage
    hearts: [red, red, red, energy, energy]
    energy: 3
    weapon: {attack: 1}
    auras: [{adds: {attack: 1}, if: {tile: energy}}]
    effects: [{do: change_tile, tile: energy}]
    flavour: It runs on the ground, in both senses.

  - id: spell_weaver
    name: Spell Weaver
    type: summon
    mana: 3
    hero: mage
    level: 2
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    auras: [{to: hero, adds: {card_cost: -1}, if: {by: spell}}]
    flavour: Half of every spell is already on her loom.

  - id: discharge
    name: Discharge
    type: spell
    mana: 3
    hero: mage
    level: 3
    aim: {at: enemy, range: 2}
    effects: [{do: hit, power: {stat: energy_hearts}}, {do: strip, heart: energy, hearts: 20, to: self}]
    flavour: All of it, at once.

  - id: crescendo
    name: Crescendo
    type: spell
    mana: 3
    hero: mage
    level: 4
    aim: {at: enemy, range: 4}
    effects: [{do: hit, power: 2, per: spell}]
    flavour: Save it for last.

  - id: sunlance
    name: Sunlance
    type: spell
    mana: 3
    hero: mage
    level: 5
    aim: {at: enemy, range: 3}
    effects: [{do: hit, power: {stat: mana}}, {do: spend}]
    flavour: As long as you can make it.
