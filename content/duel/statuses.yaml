duel_statuses:
  - id: flight
    name: Flight
    forbids: [feel_tiles]
    hovers: true
  - id: warded
    name: Warded
    forbids: [be_cursed]
  - id: web
    name: Web
    harmful: true
    lasts: 1
    forbids: [move, be_moved]
    covers: true
    sound: unit_web
  - id: blind
    name: Blind
    harmful: true
    lasts: 1
    forbids: [see]
  - id: fury
    name: Fury
    stacking: add
    max_stacks: 99
    lasts: 0
    adds: {attack: stacks}
  - id: sharpness
    name: Sharpness
    stacking: add
    max_stacks: 99
    adds: {attack: stacks}
  - id: vigour
    name: Vigour
    stacking: add
    max_stacks: 9
    adds: {regain: stacks, max_energy: stacks}
    sound: gain_energy
