duel_cards:
  - id: squire
    name: Squire
    type: summon
    mana: 1
    hearts: [red, red]
    energy: 2
    weapon: {attack: 1}
    flavour: He has polished that sword for years.

  - id: archer
    name: Archer
    type: summon
    mana: 3
    hearts: [red, red]
    energy: 1
    weapon: {range: 3, attack: 1}
    flavour: Never near enough to be answered.

  - id: spearman
    name: Spearman
    type: summon
    mana: 3
    hearts: [red, red, red]
    energy: 2
    weapon: {range: 2, attack: 1}
    keywords: [alert]
    flavour: The corners are his too.

  - id: shieldbearer
    name: Shieldbearer
    type: summon
    mana: 2
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1, cost: 2, block: 1}
    keywords: [protector]
    flavour: Go round.

  - id: cutpurse
    name: Cutpurse
    type: summon
    mana: 2
    hearts: [red]
    energy: 4
    regain: 2
    weapon: {attack: 1, cost: 2}
    keywords: [charge, backstab]
    flavour: Always behind you.

  - id: field_medic
    name: Field Medic
    type: summon
    mana: 2
    hearts: [red, red, red]
    energy: 2
    ability: {name: Mend, aim: {at: friend, range: 2}, effects: [{do: heal}]}
    flavour: This will sting.

  - id: giant_bat
    name: Giant Bat
    type: summon
    mana: 2
    hearts: [red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    flight: true
    keywords: [prowler]
    flavour: It has never seen the floor.

  - id: cave_spider
    name: Cave Spider
    type: summon
    mana: 3
    hearts: [red, red, red]
    energy: 2
    weapon: {attack: 1}
    triggers: [{when: strike, effects: [{do: web}]}]
    flavour: Stay a while.

  - id: griffin
    name: Griffin
    type: summon
    mana: 5
    hearts: [red, red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    flight: true
    keywords: [charge]
    flavour: Half eagle, half lion, all temper.

  - id: hill_ogre
    name: Hill Ogre
    type: summon
    mana: 5
    hearts: [red, red, red, red, red, red, red]
    energy: 3
    weapon: {attack: 3, cost: 2}
    flavour: Slow to start, and hard to stop.

  - id: clockwork_hound
    name: Clockwork Hound
    type: automate
    mana: 3
    hearts: [red, red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    flavour: Wound once, and never called off.

  - id: sentry
    name: Sentry
    type: automate
    mana: 4
    acts: guards
    hearts: [red, red]
    energy: 1
    weapon: {range: 3, attack: 1}
    flavour: It does not blink.

  - id: iron_sword
    name: Iron Sword
    type: weapon
    mana: 2
    weapon: {attack: 2, cost: 1, durability: 3}
    flavour: Plain, and sharp.

  - id: bow
    name: Bow
    type: weapon
    mana: 3
    weapon: {range: 3, attack: 1, cost: 1, durability: 3}
    flavour: A sword cannot answer it.

  - id: shield
    name: Shield
    type: weapon
    mana: 2
    weapon: {attack: 1, cost: 2, durability: 5, block: 1}
    flavour: Keep it towards them.

  - id: spider_web
    name: Spider Web
    type: spell
    mana: 1
    aim: {at: enemy}
    effects: [{do: web}, {do: draw}]
    flavour: Stronger than it looks.

  - id: feather_charm
    name: Feather Charm
    type: spell
    mana: 1
    aim: {at: friend}
    effects: [{do: fly}, {do: energise, energy: 2}]
    flavour: The ground is for other people.

  - id: blinding_dust
    name: Blinding Dust
    type: spell
    mana: 2
    effects: [{do: blind}]
    flavour: A handful is enough.

  - id: fog
    name: Fog
    type: spell
    mana: 1
    effects: [{do: fog}, {do: draw}]
    flavour: Automates do not need to see.

  - id: second_wind
    name: Second Wind
    type: spell
    mana: 2
    aim: {at: friend}
    effects: [{do: invigorate}]
    flavour: And a third, and a fourth.

  - id: healing_draught
    name: Healing Draught
    type: spell
    mana: 2
    aim: {at: friend}
    effects: [{do: heal, hearts: 4}]
    flavour: Tastes of pond.

  - id: stone_throw
    name: Stone Throw
    type: spell
    mana: 2
    aim: {at: enemy, range: 3}
    effects: [{do: hit}, {do: push}]
    flavour: The oldest spell.

  - id: rose_spring
    name: Rose Spring
    type: terrain
    mana: 1
    aim: {at: tile, range: 3}
    effects: [{do: change_tile, tile: pink}, {do: draw}]
    flavour: It does not ask whose side you are on.

  - id: paving
    name: Paving
    type: terrain
    mana: 2
    aim: {at: tile}
    effects: [{do: change_tile, tile: stone, within: 1}, {do: draw, cards: 2}]
    flavour: Nothing grows here now.
