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
  - id: protector
    name: Protector
    adds: {priority: 1}
  - id: charge
    name: Charge
    forbids: [arrive_tired]
  - id: backstab
    name: Backstab
    stacking: add
    triggers:
      - {when: strike, limit: 1, if: {who: target, facing: false, within: 1}, effects: [{do: hit, power: stacks}]}
  - id: alert
    name: Alert
    adds: {initiative: 1}
  - id: watchful
    name: Watchful
    triggers: [{when: attacked, effects: [{do: face}]}]
  - id: thorns
    name: Thorns
    stacking: add
    triggers: [{when: struck, if: {who: target, within: 1}, effects: [{do: hit, power: stacks}]}]
  - id: prowler
    name: Prowler
    stacking: add
    auras: [{adds: {attack: stacks}, if: {dark: true}}]
  - id: aegis
    name: Aegis
    sound: hit_blessing
    forbids: [be_hurt]
    triggers: [{when: shielded, effects: [{do: remove, status: aegis, to: self}]}]
  - id: frozen
    name: Frozen
    sound: shot_frost
    harmful: true
    lasts: 1
    forbids: [move, attack, strike_back]
  - id: burning
    name: Burning
    sound: shot_fire
    harmful: true
    lasts: 2
    triggers: [{when: turn_end, effects: [{do: hit, to: self}]}]
  - id: exposed
    name: Exposed
    sound: hit_armour
    harmful: true
    lasts: 0
    adds: {damage_taken: 1}
  - id: en_garde
    name: En Garde
    sound: unit_equip
    lasts: 1
    adds: {attack: 1, initiative: 1}
    triggers: [{when: attacked, effects: [{do: face}]}]
