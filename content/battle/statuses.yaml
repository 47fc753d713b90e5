# The short verbs `haste`, `poison`, `regrow`, `root`, `silence`, `sacrifice` and `boost` give these by their ids.
battle_statuses:
  - id: haste
    name: Haste
    adds: {wait_percent: -50}

  - id: poison
    name: Poison
    harmful: true
    sound: hit_curse
    triggers:
      - when: turn_end
        effects: [{do: damage, to: self, amount: stacks, pure: true}]

  - id: regrowth
    name: Regrowth
    triggers:
      - when: turn_end
        effects: [{do: heal, to: self, amount: stacks}]

  - id: mending
    name: Mending
    stacking: separate
    max_stacks: 100000
    triggers:
      - when: turn_end
        effects: [{do: heal, to: self, amount: stacks}]

  - {id: rooted, name: Rooted, harmful: true, sound: unit_web, forbids: [move]}
  - {id: silenced, name: Silenced, harmful: true, forbids: [cast_spells]}

  - {id: mighty, name: Mighty, adds: {might: stacks}}
  - {id: guarded, name: Guarded, adds: {guard: stacks}}
  - {id: swift, name: Swift, adds: {move: stacks}}
  - {id: weakened, name: Weakened, harmful: true, adds: {might: {base: stacks, times: -1}}}
  - {id: sundered, name: Sundered, harmful: true, adds: {guard: {base: stacks, times: -1}}}
  - {id: slowed, name: Slowed, harmful: true, adds: {move: {base: stacks, times: -1}}}

  - {id: flying, name: Flying, at_most: {step_cost: 1}}

  - id: immovable
    name: Immovable
    forbids: [move, be_moved, be_healed, change_sides]
    immune: [poison, rooted, silenced, haste, regrowth, mending]
  - {id: towering, name: Towering, forbids: [be_moved, change_sides]}
  - {id: enraged, name: Enraged, adds: {might: 2, wait_percent: -15}}
  - {id: marked, name: Marked, harmful: true, adds: {damage_taken: 2}}
  - {id: shielded, name: Shielded, adds: {damage_taken: -3}}
  - id: burning
    name: Burning
    harmful: true
    triggers:
      - when: turn_end
        effects: [{do: damage, to: self, amount: stacks, element: fire}]
