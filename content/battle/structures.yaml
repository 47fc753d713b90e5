# Things to break. `check` asks each monster for an attack, but only an armed structure makes one.
monsters:
  - id: fort_gate
    name: Gate
    flavour: Oak, iron, and a bar as thick as a knight.
    structure: {side: defender, letter: g}
    health: 26
    guard: 1
    attack: {damage: 1}
    tame: 0

  - id: palisade_wall
    name: Palisade
    structure: {side: defender, letter: p, pieces: 4}
    health: 14
    attack: {damage: 1}
    tame: 0

  - id: keep_tower
    name: Keep
    flavour: Somebody up there has a great many arrows.
    structure: {side: defender, armed: true}
    health: 36
    guard: 2
    speed: 110
    attack: {damage: 6, range: 5, style: arrows}
    tame: 0

  - id: blast_keg
    name: Powder Keg
    structure: {letter: o}
    health: 3
    attack: {damage: 1}
    tame: 0
    triggers:
      - when: death
        effects: [{do: damage, amount: 10, element: fire, to: {who: others, within: 1}}]

  - id: crate_stack
    name: Stack of Crates
    flavour: Somebody's provisions.
    structure: {letter: c}
    health: 6
    attack: {damage: 1}
    tame: 0
    triggers: [{when: death, effects: [{do: heal, amount: 8}]}]

  - id: ice_pillar
    name: Ice Pillar
    structure: {letter: i}
    health: 5
    attack: {damage: 1}
    tame: 0
    triggers:
      - when: death
        effects:
          - {do: damage, amount: 5, element: frost, to: {who: others, within: 1}}
          - {do: delay, time: 50, to: them}

  - id: war_totem
    name: War Totem
    structure: {side: defender, letter: t}
    health: 12
    attack: {damage: 1}
    tame: 0
    auras: [{to: {who: friends, within: 3}, adds: {might: 1}}]
