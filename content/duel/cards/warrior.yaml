duel_cards:
  - id: war_axe
    name: War Axe
    type: weapon
    mana: 4
    hero: warrior
    weapon: {attack: 3, cost: 2, durability: 3}
    flavour: One edge for each argument.

  - id: stoneskin
    name: Stoneskin
    type: spell
    mana: 2
    hero: warrior
    aim: {at: friend}
    effects: [{do: grant, heart: stone, hearts: 2}]
    flavour: Heavy, and worth it.

  - id: shield_bash
    name: Shield Bash
    type: spell
    mana: 2
    hero: warrior
    aim: {at: enemy, range: 1}
    effects: [{do: hit, power: 2}, {do: turn_away}]
    flavour: After you.

  - id: veteran
    name: Veteran
    type: summon
    mana: 4
    hero: warrior
    hearts: [red, red, red, red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: strike_back, effects: [{do: sharpen, to: self, lasting: true}]}]
    flavour: Every scar taught him something.

  - id: whetstone
    name: Whetstone
    type: spell
    mana: 1
    hero: warrior
    aim: {at: friend}
    effects: [{do: sharpen}]
    flavour: A minute well spent.

  - id: blacksmith
    name: Blacksmith
    type: summon
    mana: 3
    hero: warrior
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: arrival, effects: [{do: grant, heart: stone, to: hero}]}]
    flavour: Hold still.

  - id: spiked_shield
    name: Spiked Shield
    type: weapon
    mana: 3
    hero: warrior
    level: 2
    weapon: {attack: 1, cost: 2, durability: 5, block: 1}
    triggers: [{when: struck, effects: [{do: hit}]}]
    flavour: It hurts to hit it.

  - id: war_cry
    name: War Cry
    type: spell
    mana: 2
    hero: warrior
    level: 3
    effects: [{do: energise, to: friends, energy: 2}, {do: draw}]
    flavour: They heard it in the next valley.

  - id: gargoyle
    name: Gargoyle
    type: summon
    mana: 5
    hero: warrior
    level: 4
    hearts: [stone, stone, stone, stone]
    energy: 3
    weapon: {attack: 2}
    flight: true
    flavour: It came down off the roof.

  - id: earthshaker
    name: Earthshaker
    type: weapon
    mana: 5
    hero: warrior
    level: 5
    weapon: {attack: 3, cost: 2, durability: 2}
    triggers: [{when: strike, effects: [{do: hit, per: stone_heart}]}]
    flavour: Put your weight behind it.
