duel_cards:
  - id: wild_growth
    name: Wild Growth
    type: terrain
    mana: 1
    hero: druid
    aim: {at: tile, range: 3}
    effects: [{do: change_tile, tile: nature, within: 1}]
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
    mana: 2
    hero: druid
    aim: {at: enemy, range: 4}
    effects: [{do: hit}, {do: web}, {do: drain}]
    flavour: The roots have opinions.

  - id: moss_golem
    name: Moss Golem
    type: automate
    mana: 5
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
    mana: 4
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
    mana: 4
    hero: druid
    level: 4
    effects: [{do: hit, power: 3, to: enemies, only: {tile: nature}}]
    flavour: You are standing on it.

  - id: elder_treant
    name: Elder Treant
    type: summon
    mana: 7
    hero: druid
    level: 5
    kin: nature
    native: true
    hearts: [red, red, red, red, red, red, nature]
    energy: 3
    regain: 2
    weapon: {attack: 3, cost: 2}
    flavour: Where he stands is forest.
