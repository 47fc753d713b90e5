# Cards that only other cards, a hero's late game or a gauntlet bring.
duel_cards:
  - id: tiny_top
    name: Tiny Top
    type: automate
    mana: 1
    token: true
    kin: top
    acts: rolls
    hearts: [red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    flavour: Ankle height.

  - id: bone_pile
    name: Rattler
    type: summon
    mana: 1
    token: true
    kin: cursed
    hearts: [red]
    energy: 1
    weapon: {attack: 1}
    warded: true
    flavour: What was left got up.

  - id: firebird_egg
    name: Firebird Egg
    type: automate
    mana: 1
    token: true
    acts: guards
    hearts: [red, red]
    energy: 0
    triggers: [{when: turn_start, effects: [{do: transform, card: firebird, to: self}]}]
    flavour: Still warm.

  - id: spirit_wolf
    name: Spirit Wolf
    type: summon
    mana: 4
    token: true
    kin: nature
    hearts: [red, red]
    energy: 5
    regain: 2
    weapon: {attack: 3, cost: 2}
    keywords: [charge]
    flight: true
    flavour: It leaves no tracks.

  - id: dead_weight
    name: Dead Weight
    type: spell
    mana: 3
    token: true
    effects: [{do: draw}]
    flavour: You will have to put it down some time.

  - id: comet
    name: Comet
    type: spell
    mana: 5
    token: true
    aim: {at: enemy, range: 4}
    effects: [{do: hit, power: 3}]
    flavour: It comes round every night now.

  - id: withering
    name: Withering
    type: spell
    mana: 4
    token: true
    aim: {at: enemy, range: 4}
    effects: [{do: curse, hearts: 3}, {do: hit}]
    flavour: He has all the time in the world. You do not.

  - id: call_of_the_wild
    name: Call of the Wild
    type: spell
    mana: 4
    token: true
    effects: [{do: summon, card: spirit_wolf}, {do: energise, to: friends}]
    flavour: Something always answers.

  - id: onslaught
    name: Onslaught
    type: spell
    mana: 4
    token: true
    aim: {at: enemy, range: 4}
    effects: [{do: sharpen, to: self, attack: 2}, {do: strike}]
    flavour: He has only been warming up.

  - id: one_more_spin
    name: One More Spin
    type: spell
    mana: 5
    token: true
    effects: [{do: summon, card: tiny_top, copies: 2}, {do: stir, to: {who: friends, tag: top}}]
    flavour: He always says that.
