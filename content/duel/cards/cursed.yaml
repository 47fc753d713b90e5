duel_cards:
  - id: hex
    name: Hex
    type: spell
    mana: 2
    hero: cursed
    aim: {at: enemy, range: 3}
    effects: [{do: curse, hearts: 3}]
    flavour: Now tap him.

  - id: blight
    name: Blight
    type: terrain
    mana: 2
    hero: cursed
    aim: {at: tile, range: 4}
    effects: [{do: change_tile, tile: cursed, within: 1}]
    flavour: Mind your step.

  - id: skeleton_guard
    name: Skeleton Guard
    type: summon
    mana: 2
    hero: cursed
    kin: cursed
    native: true
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    shot: curse
    warded: true
    flavour: Buried at his post.

  - id: cultist
    name: Cultist
    type: summon
    mana: 3
    hero: cursed
    kin: cursed
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    ability: {name: Chant, aim: {at: enemy, range: 3}, effects: [{do: curse}]}
    flavour: He knows your name.

  - id: plague_rat
    name: Plague Rat
    type: summon
    mana: 1
    hero: cursed
    kin: cursed
    hearts: [red]
    energy: 3
    weapon: {attack: 1, cost: 2}
    triggers: [{when: death, effects: [{do: curse, to: enemies, within: 1, hearts: 2}]}]
    flavour: Worse dead.

  - id: soul_drain
    name: Soul Drain
    type: spell
    mana: 3
    hero: cursed
    aim: {at: enemy, range: 3}
    effects: [{do: hit, power: 2}, {do: heal, to: hero, hearts: 2}]
    flavour: You were not using it.

  - id: dark_crystal
    name: Dark Crystal
    type: terrain
    mana: 2
    hero: cursed
    level: 2
    aim: {at: tile, range: 3}
    effects: [{do: change_tile, tile: curse_source}, {do: draw}]
    flavour: Plant it and wait.

  - id: grave_scythe
    name: Grave Scythe
    type: weapon
    mana: 3
    hero: cursed
    level: 3
    weapon: {range: 2, attack: 1, cost: 2, durability: 3}
    triggers: [{when: strike, effects: [{do: curse, hearts: 2}]}]
    flavour: Each swing readies the next.

  - id: banshee
    name: Banshee
    type: summon
    mana: 6
    hero: cursed
    level: 4
    kin: cursed
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    flight: true
    triggers: [{when: arrival, effects: [{do: curse, to: enemies, within: 2, hearts: 2}]}]
    flavour: Her song carries.

  - id: bone_colossus
    name: Bone Colossus
    type: summon
    mana: 7
    hero: cursed
    level: 5
    kin: cursed
    native: true
    hearts: [red, red, red, red, red, red, red]
    energy: 3
    weapon: {attack: 3, cost: 2}
    triggers: [{when: death, effects: [{do: summon, card: bone_pile, copies: 3}]}]
    flavour: Many hands.
