kingdom_ladder:
  - {id: bold_neighbours, name: Bold Neighbours, level: 1, boldness: 25}
  - {id: deep_woods, name: Deep Woods, level: 2, guards: 10}
  - id: proud_provinces
    name: Proud Provinces
    level: 3
    auras: [{scales: {strain: 135}}]
  - id: slow_to_mend
    name: Slow to Mend
    level: 4
    auras: [{adds: {healing: -15}}]
  - {id: old_crowns, name: Old Crowns, level: 5, head_start: 3}
  - id: dear_learning
    name: Dear Learning
    level: 6
    auras: [{scales: {cost: 125}, if: {by: unlock}}]
  - id: long_nights
    name: Long Nights
    level: 7
    auras: [{scales: {raid_strength: 120}}]
  - id: bitter_losses
    name: Bitter Losses
    level: 8
    triggers: [{when: defeat, effects: [{do: mood, happiness: -15}]}]
  - id: lean_years
    name: Lean Years
    level: 9
    triggers: [{when: round_start, every: 7, effects: [{do: apply, status: parched, to: realm}]}]
  - id: feared_by_all
    name: Feared by All
    level: 10
    triggers: [{when: conquest, effects: [{do: regard, to: rivals, change: -6}]}]
  - id: rich_rivals
    name: Rich Rivals
    level: 11
    auras: [{to: rivals, scales: {output: 120}}]
  - {id: no_way_back, name: No Way Back, level: 12, deadly: true}
