# Cards for any hero that turn on tiles, and on holding ground.
duel_cards:
  - id: hot_coals
    name: Hot Coals
    type: terrain
    mana: 3
    aim: {at: tile, range: 4}
    effects: [{do: change_tile, tile: coals, within: 1}, {do: hit, to: enemies, within: 1}]
    flavour: Nobody lingers.

  - id: spring_nymph
    name: Spring Nymph
    type: summon
    mana: 4
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    shot: water
    triggers: [{when: turn_end, effects: [{do: heal, to: {who: friends, within: 1}}]}]
    flavour: She brings the well with her.

  - id: standard_bearer
    name: Standard Bearer
    type: summon
    mana: 4
    hearts: [red, red, red, red]
    energy: 2
    weapon: {attack: 1}
    auras: [{to: {who: friends, within: 1}, adds: {attack: 1}}]
    flavour: Stay where you can see the flag.

  - id: king_of_the_hill
    name: King of the Hill
    type: summon
    mana: 5
    hearts: [red, red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    triggers: [{when: turn_end, if: {within: 0, from: middle}, effects: [{do: hit, to: rival}]}]
    flavour: It is a small hill, but it is his.
