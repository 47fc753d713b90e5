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
    effects: [{do: hit, power: 2}, {do: turn_away}, {do: draw}]
    flavour: After you.

  - id: veteran
    name: Veteran
    type: summon
    mana: 3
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
    mana: 2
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
    mana: 4
    hero: warrior
    level: 5
    weapon: {attack: 3, cost: 2, durability: 3}
    triggers: [{when: strike, effects: [{do: hit, per: stone_heart}]}]
    flavour: Put your weight behind it.

  - id: shield_wall
    name: Shield Wall
    type: spell
    mana: 3
    hero: warrior
    effects: [{do: grant, heart: stone, to: {who: allies, within: 2}}]
    flavour: Close up!

  - id: bull_rush
    name: Bull Rush
    type: spell
    mana: 1
    hero: warrior
    aim: {at: free_cell, range: 2}
    effects: [{do: leap}, {do: push, to: {who: enemies, within: 1}, slam: 2}]
    flavour: The shortest way is through.

  - id: weapon_bearer
    name: Weapon Bearer
    type: summon
    mana: 2
    hero: warrior
    hearts: [red, red]
    energy: 2
    weapon: {attack: 1}
    effects: [{do: draw, type: weapon}]
    flavour: The long one or the heavy one, sir?

  - id: halberd
    name: Halberd
    type: weapon
    mana: 3
    hero: warrior
    weapon: {range: 2, attack: 2, cost: 2, durability: 3}
    keywords: [alert]
    flavour: An axe, a spear, and a good deal of distance.

  - id: en_garde
    name: En Garde
    type: spell
    mana: 1
    hero: warrior
    aim: {at: friend}
    effects: [{do: apply, status: en_garde}, {do: draw}]
    flavour: Whenever you are ready.

  - id: sweeping_blow
    name: Sweeping Blow
    type: spell
    mana: 2
    hero: warrior
    level: 2
    effects: [{do: strike, to: {who: enemies, shape: around}}]
    flavour: No need to queue.

  - id: avalanche
    name: Avalanche
    type: spell
    mana: 3
    hero: warrior
    level: 3
    aim: {at: enemy, range: 2}
    effects: [{do: hit, per: stone_heart, power: 2}, {do: strip, heart: stone, hearts: 20, to: self}]
    flavour: He takes the weight off his chest.

  - id: drill_sergeant
    name: Drill Sergeant
    type: summon
    mana: 4
    hero: warrior
    level: 4
    hearts: [red, red, red, red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: strike_back, of: allies, effects: [{do: grant, heart: stone, to: subject}]}]
    flavour: Again, and mean it!

  - id: twin_blades
    name: Twin Blades
    type: weapon
    mana: 4
    hero: warrior
    level: 5
    weapon: {attack: 2, cost: 2, durability: 4}
    auras: [{adds: {strikes: 1}}]
    flavour: One for you, and one for you as well.
