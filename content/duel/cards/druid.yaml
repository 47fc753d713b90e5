duel_cards:
  - id: wild_growth
    name: Wild Growth
    type: terrain
    mana: 1
    hero: druid
    aim: {at: tile, range: 3}
    effects: [{do: change_tile, tile: nature, within: 1}, {do: draw}]
    flavour: A hundred years in a breath.

  - id: grey_wolf
    name: Grey Wolf
    type: summon
    mana: 3
    hero: druid
    kin: nature
    native: true
    hearts: [red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    flavour: It was there all along.

  - id: sapling
    name: Sapling
    type: summon
    mana: 1
    hero: druid
    kin: nature
    hearts: [red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: death, effects: [{do: change_tile, tile: nature, within: 1}]}]
    flavour: It will be back.

  - id: thornbush
    name: Thornbush
    type: automate
    mana: 2
    hero: druid
    kin: nature
    acts: guards
    hearts: [red, red, nature]
    energy: 1
    weapon: {range: 2, attack: 1}
    flavour: Do not pick the berries.

  - id: entangle
    name: Entangle
    type: spell
    mana: 1
    hero: druid
    aim: {at: enemy, range: 4}
    effects: [{do: hit}, {do: web}, {do: drain}]
    flavour: The roots have opinions.

  - id: moss_golem
    name: Moss Golem
    type: automate
    mana: 4
    hero: druid
    kin: nature
    hearts: [red, red, stone, stone]
    energy: 3
    regain: 2
    weapon: {attack: 2}
    flavour: In no hurry.

  - id: barkskin
    name: Barkskin
    type: spell
    mana: 2
    hero: druid
    level: 2
    aim: {at: friend}
    effects: [{do: grant, heart: nature, hearts: 3}]
    flavour: Rough, but it keeps the rain out.

  - id: dryad
    name: Dryad
    type: summon
    mana: 3
    hero: druid
    level: 3
    kin: nature
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    triggers: [{when: turn_end, effects: [{do: energise, to: friends, only: {tile: nature}}]}]
    flavour: The wood looks after its own.

  - id: wrath_of_the_wild
    name: Wrath of the Wild
    type: spell
    mana: 3
    hero: druid
    level: 4
    effects: [{do: hit, power: 3, to: enemies, only: {tile: nature}}]
    flavour: You are standing on it.

  - id: elder_treant
    name: Elder Treant
    type: summon
    mana: 6
    hero: druid
    level: 5
    kin: nature
    native: true
    hearts: [red, red, red, red, red, red, nature]
    energy: 3
    regain: 2
    weapon: {attack: 3, cost: 2}
    flavour: Where he stands is forest.

  - id: briar_patch
    name: Briar Patch
    type: terrain
    mana: 2
    hero: druid
    aim: {at: tile, range: 4}
    effects: [{do: change_tile, tile: briars, within: 1}, {do: hit, to: enemies, within: 1}]
    flavour: Born and bred in it.

  - id: hedgehog
    name: Hedgehog
    type: summon
    mana: 2
    hero: druid
    kin: nature
    hearts: [red, red, red]
    energy: 2
    keywords: [protector, thorns]
    flavour: It knows one big thing.

  - id: great_stag
    name: Great Stag
    type: summon
    mana: 5
    hero: druid
    kin: nature
    hearts: [red, red, red]
    energy: 4
    regain: 2
    weapon: {attack: 2, cost: 2}
    keywords: [charge]
    triggers: [{when: strike, effects: [{do: push, slam: 1}]}]
    flavour: Twelve points, all of them sharp.

  - id: forest_path
    name: Forest Path
    type: spell
    mana: 1
    hero: druid
    aim: {at: free_cell, where: {tile: nature}}
    effects: [{do: leap}, {do: draw}]
    flavour: All woods are one wood.

  - id: puffball
    name: Puffball
    type: automate
    mana: 2
    hero: druid
    kin: nature
    hearts: [red, red, nature]
    energy: 2
    regain: 2
    weapon: {attack: 1}
    triggers: [{when: turn_end, effects: [{do: change_tile, tile: nature}]}]
    flavour: Wherever it stops, it has always been forest.

  - id: heartwood_staff
    name: Heartwood Staff
    type: weapon
    mana: 2
    hero: druid
    level: 2
    weapon: {attack: 1, cost: 2, durability: 2}
    auras: [{adds: {attack: {stat: nature_hearts}}}]
    flavour: It grows when you do.

  - id: den_mother
    name: Den Mother
    type: summon
    mana: 5
    hero: druid
    level: 3
    kin: nature
    hearts: [red, red, red, red, nature, nature]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    keywords: [protector]
    auras: [{adds: {attack: {stat: nature_hearts}}}]
    flavour: You are between her and the cubs.

  - id: waking_wood
    name: Waking Wood
    type: spell
    mana: 3
    hero: druid
    level: 4
    aim: {at: free_cell, where: {tile: nature}}
    effects: [{do: summon, card: sapling, copies: 3}]
    flavour: Were those trees there before?

  - id: full_bloom
    name: Full Bloom
    type: spell
    mana: 3
    hero: druid
    level: 5
    effects: [{do: grant, heart: nature, to: allies}, {do: energise, to: them, energy: 2}]
    flavour: Spring, all in one afternoon.
