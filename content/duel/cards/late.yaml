# Cards for any hero that give late mana a use.
duel_cards:
  - id: hired_blades
    name: Hired Blades
    type: spell
    mana: 1
    effects: [{do: summon, card: squire, copies: {stat: mana, per: 2}}, {do: spend}]
    flavour: How many can you afford?

  - id: elder_dragon
    name: Elder Dragon
    type: summon
    mana: 8
    hearts: [red, red, red, red, red, red]
    energy: 4
    regain: 2
    weapon: {range: 2, attack: 3, cost: 3}
    shot: fire
    flight: true
    keywords: [charge]
    flavour: It has been listening for some time.

  - id: boomerang
    name: Boomerang
    type: spell
    mana: 3
    aim: {at: enemy, range: 3}
    effects: [{do: hit}, {do: add_card, card: boomerang}]
    flavour: You will never be rid of it.
