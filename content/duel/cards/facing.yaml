# Cards for any hero that turn on who faces whom, and on where they stand.
duel_cards:
  - id: footpad
    name: Footpad
    type: summon
    mana: 2
    hearts: [red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    keywords: {backstab: 2}
    flavour: He has never met anyone face to face.

  - id: watchman
    name: Watchman
    type: summon
    mana: 2
    hearts: [red, red, red, red]
    energy: 2
    weapon: {attack: 1}
    keywords: [watchful]
    flavour: Who goes there? And there?

  - id: sabreur
    name: Sabreur
    type: summon
    mana: 4
    hearts: [red, red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 2, cost: 2}
    keywords: [alert]
    flavour: Her answer comes before your question.

  - id: thrown_pebble
    name: Thrown Pebble
    type: spell
    mana: 1
    aim: {at: enemy}
    effects: [{do: turn_away}, {do: draw}]
    flavour: What was that?

  - id: poniard
    name: Poniard
    type: weapon
    mana: 2
    weapon: {attack: 1, cost: 1, durability: 3}
    keywords: {backstab: 2}
    flavour: It goes in best between the shoulders.

  - id: salamander
    name: Salamander
    type: summon
    mana: 4
    hearts: [red, red, red]
    energy: 3
    regain: 2
    weapon: {attack: 1, cost: 2}
    shot: fire
    ability: {name: Breathe, cost: 2, effects: [{do: hit, power: 2, to: {who: enemies, shape: ahead, within: 2}}]}
    flavour: Stand behind it. Well behind.

  - id: gorgon
    name: Gorgon
    type: summon
    mana: 7
    hearts: [red, red, red, red]
    energy: 3
    regain: 2
    weapon: {range: 2, attack: 2, cost: 2}
    shot: stone
    triggers: [{when: turn_end, effects: [{do: hit, to: {who: enemies, facing: true, within: 3}}]}]
    flavour: Look at your feet.

  - id: war_ram
    name: War Ram
    type: automate
    mana: 4
    acts: rolls
    hearts: [red, red, red]
    energy: 3
    regain: 3
    weapon: {attack: 1}
    triggers: [{when: strike, effects: [{do: push, cells: 2, slam: 1}]}]
    flavour: It knocks once.

  - id: harpoon
    name: Harpoon
    type: spell
    mana: 2
    aim: {at: enemy, range: 4}
    effects: [{do: hit}, {do: pull, cells: 3}]
    flavour: Come here, and mind the floor.
