tiles:
  - id: default
    name: Plain tile
    letter: .
  - id: nature
    name: Nature tile
    summary: Gives a nature heart
    letter: n
    home_of: nature
    triggers: [{when: enter, if: {lacks: nature}, effects: [{do: grant, heart: nature, to: self}]}]
  - id: cursed
    name: Cursed tile
    summary: Curses a heart
    letter: c
    home_of: cursed
    triggers: [{when: enter, effects: [{do: curse, to: self}]}]
  - id: curse_source
    extends: cursed
    name: Curse source
    summary: Takes the marked tile
    letter: C
    counts_as: cursed
    spreads: cursed
  - id: energy
    name: Energy tile
    summary: +1 energy a turn
    letter: e
    auras: [{adds: {regain: 1}}]
  - id: pink
    name: Pink tile
    summary: Heals a heart
    letter: p
    triggers: [{when: enter, if: {wounded: true}, limit: 1, effects: [{do: heal, to: self}]}]
  - id: stone
    name: Stone tile
    summary: Cannot be changed
    letter: s
    fixed: true
  - id: briars
    name: Briar tile
    summary: Hurts all but nature kin
    home_of: nature
    counts_as: nature
    triggers: [{when: enter, if: {not: {tag: nature}}, effects: [{do: hit, to: self}]}]
  - id: coals
    name: Bed of coals
    plural: Beds of coals
    summary: Burns whoever ends a turn here
    triggers: [{when: turn_end, effects: [{do: hit, to: self}]}]
