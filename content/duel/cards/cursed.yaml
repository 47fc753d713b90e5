duel_cards:
  - id: hex
    name: Hex
    type: spell
    mana: 2
    hero: cursed
    aim: {at: enemy, range: 3}
    effects: [{do: curse, hearts: 3}, {do: draw}]
    flavour: Now tap him.

  - id: blight
    name: Blight
    type: terrain
    mana: 2
    hero: cursed
    aim: {at: tile, range: 4}
    effects: [{do: change_tile, tile: cursed, within: 1}, {do: draw}]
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
    mana: 1
    hero: cursed
    level: 2
    aim: {at: tile, range: 3}
    effects: [{do: change_tile, tile: curse_source}, {do: draw}]
    flavour: Plant it and wait.

  - id: grave_scythe
    name: Grave Scythe
    type: weapon
    mana: 2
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
    mana: 6
    hero: cursed
    level: 5
    kin: cursed
    native: true
    hearts: [red, red, red, red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 3, cost: 2}
    triggers: [{when: death, effects: [{do: summon, card: bone_pile, copies: 3}]}]
    flavour: Many hands.

  - id: evil_eye
    name: Evil Eye
    type: spell
    mana: 2
    hero: cursed
    effects: [{do: curse, hearts: 2, to: {who: enemies, facing: true, within: 3}}]
    flavour: You should not have looked.

  - id: crypt_ghoul
    name: Crypt Ghoul
    type: summon
    mana: 3
    hero: cursed
    kin: cursed
    hearts: [red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    triggers: [{when: death, of: {who: everyone, within: 2}, limit: 1, effects: [{do: sharpen, to: self, lasting: true}]}]
    flavour: It is not particular whose.

  - id: open_graves
    name: Open Graves
    type: spell
    mana: 2
    hero: cursed
    effects: [{do: summon, card: bone_pile, copies: 3}]
    flavour: Everybody up.

  - id: wax_doll
    name: Wax Doll
    type: automate
    mana: 1
    hero: cursed
    kin: cursed
    acts: guards
    hearts: [red, red, red, red, red]
    energy: 0
    keywords: [protector]
    triggers: [{when: struck, effects: [{do: curse, hearts: 2}]}]
    flavour: It has your nose.

  - id: grim_harvest
    name: Grim Harvest
    type: spell
    mana: 1
    hero: cursed
    effects: [{do: hit, to: {who: enemies, heart: cursed}}, {do: draw}]
    flavour: They are ripe.

  - id: black_mist
    name: Black Mist
    type: spell
    mana: 3
    hero: cursed
    level: 2
    effects: [{do: curse, to: enemies}, {do: fog}]
    flavour: Do not breathe in.

  - id: corpse_blast
    name: Corpse Blast
    type: spell
    mana: 1
    hero: cursed
    level: 3
    aim: {at: friend, only: {hero: false}}
    effects: [{do: destroy}, {do: hit, power: 3, to: enemies, within: 1}, {do: draw}]
    flavour: One last favour.

  - id: grave_caller
    name: Grave Caller
    type: summon
    mana: 4
    hero: cursed
    level: 4
    kin: cursed
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    shot: curse
    warded: true
    triggers: [{when: turn_end, if: {tile: cursed}, effects: [{do: summon, card: bone_pile}]}]
    flavour: She rings, and they answer.

  - id: word_of_ruin
    name: Word of Ruin
    type: spell
    mana: 6
    hero: cursed
    level: 5
    aim: {at: enemy, range: 3}
    effects: [{do: curse, hearts: 5}, {do: hit}]
    flavour: It has one syllable.
