# Cards for any hero that turn on Automates, and on the dark in which those need not see.
duel_cards:
  - id: tinker
    name: Tinker
    type: summon
    mana: 2
    hearts: [red, red, red]
    energy: 2
    ability: {name: Wind, aim: {at: friend, range: 3, only: {automate: true}}, effects: [{do: stir}]}
    flavour: It only wanted winding.

  - id: spanner
    name: Spanner
    type: spell
    mana: 2
    aim: {at: enemy, range: 4}
    effects: [{do: hit}, {do: hit, power: 3, only: {automate: true}}]
    flavour: Best thrown into the works.

  - id: trebuchet
    name: Trebuchet
    type: automate
    mana: 6
    acts: guards
    hearts: [red, red, red]
    energy: 1
    weapon: {range: 4, attack: 2}
    shot: stone
    flavour: It has no idea whom it is hitting.

  - id: juggernaut
    name: Juggernaut
    type: automate
    mana: 8
    hearts: [red, red, red, red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 3}
    triggers: [{when: strike, effects: [{do: push, slam: 1}]}]
    flavour: It was built without a brake.

  - id: night_stalker
    name: Night Stalker
    type: summon
    mana: 3
    hearts: [red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    keywords: {prowler: 2, charge: 1}
    flavour: Two green lamps, and then none.

  - id: lamplighter
    name: Lamplighter
    type: summon
    mana: 2
    hearts: [red, red]
    energy: 2
    weapon: {attack: 1}
    effects: [{do: remove, status: blind, to: hero}, {do: draw}]
    flavour: He finds things, too.

  - id: sea_mist
    name: Sea Mist
    type: spell
    mana: 2
    effects: [{do: fog, rounds: 2}, {do: sharpen, to: {who: friends, automate: true}}, {do: draw}]
    flavour: Something is ticking out there.

  - id: mist_wraith
    name: Mist Wraith
    type: automate
    mana: 6
    hearts: [red, red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    flight: true
    keywords: {prowler: 2}
    effects: [{do: fog}]
    flavour: It brings its own weather.
