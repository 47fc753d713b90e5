siege_statuses:
  # The four traits are drawn on the figure itself, so they need no icon beside it.
  - id: flesh
    name: Flesh
    forbids: [withstand]
    look: {icon: false}

  - id: burning
    name: Burning
    element: fire
    auras: [{if: {by: water}, forbids: [withstand]}]
    look: {icon: false}

  - id: electric
    name: Electric
    element: electric
    auras: [{if: {by: water}, forbids: [withstand]}]
    look: {icon: false}

  - id: frozen
    name: Frozen
    immune: [slowed]
    auras: [{if: {by: fire}, scales: {hits_taken: 200}}]
    look: {icon: false}

  - id: flying
    name: Flying
    forbids: [be_blocked]
    auras:
      - {if: {by: melee}, forbids: [be_aimed_at]}
      - {if: {by: trap}, forbids: [be_aimed_at]}
    look: {height: 50}

  - id: burrowed
    name: Burrowed
    lasts: 3
    forbids: [attack, be_aimed_at, be_hurt, be_blocked, be_moved]
    look: {covers: true}

  - id: slowed
    name: Slowed
    harmful: true
    stacking: overlap
    max_stacks: 90
    lasts: 2
    adds: {speed: {base: stacks, times: -1}}
    look: {tint: "#9ed9ff"}

  - id: stunned
    name: Stunned
    harmful: true
    lasts: 1
    forbids: [move, attack, use_abilities, block]
    look: {tint: "#fff0a0"}

  - id: silenced
    name: Silenced
    harmful: true
    lasts: 4
    forbids: [attack, use_abilities]

  - id: poisoned
    name: Poisoned
    harmful: true
    lasts: 3
    triggers: [{when: second, effects: [{do: hit, to: self, power: stacks, direct: true}]}]
    look: {tint: "#b4f080"}

  - id: marked
    name: Marked
    harmful: true
    lasts: 4
    scales: {damage_taken: 200}

  - id: hastened
    name: Hastened
    stacking: overlap
    lasts: 4
    adds: {rate: stacks}

  - id: rallied
    name: Rallied
    stacking: overlap
    lasts: 8
    auras: [{to: defenders, adds: {rate: stacks}}]

  - id: weary
    name: Weary
    harmful: true
    adds: {speed: {base: stacks, times: -10}}
    forbids: [use_abilities]
    look: {icon: false, tint: "#d8d0c4"}

  - id: rushing
    name: Rush
    lasts: 2.5
    adds: {speed: 90}
    forbids: [be_blocked]
    look: {tint: "#ffd0a0"}

  - id: enraged
    name: Enraged
    adds: {speed: 40, rate: 50}
    look: {tint: "#ffa090", size: 110}

  - id: airborne
    name: Airborne
    adds: {speed: 20}
    forbids: [be_blocked]
    auras:
      - {if: {by: melee}, forbids: [be_aimed_at]}
      - {if: {by: trap}, forbids: [be_aimed_at]}
    look: {height: 50}

  - id: entangled
    name: Entangled
    harmful: true
    lasts: 3
    forbids: [move]
    look: {tint: "#a8e090"}

  - id: wanted
    name: Wanted
    harmful: true
    lasts: 5
    scales: {damage_taken: 200}
    auras: [{if: {by: money}, adds: {treasure: 1}}]

  - id: warded
    name: Warded
    immune: [silenced, stunned]
    look: {icon: false}
