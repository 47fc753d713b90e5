siege_ladder:
  - {id: greater_bosses, name: Greater Bosses, level: 1, bosses: 35}
  - {id: lean_years, name: Lean Years, level: 2, auras: [{adds: {harvest: -1}}]}
  - {id: early_muster, name: Early Muster, level: 3, sooner: 2}
  - {id: cracked_shrine, name: Cracked Shrine, level: 4, lives_less: 5}
  - id: spare_helmets
    name: Spare Helmets
    level: 5
    triggers:
      - when: arrival
        of: {who: invaders, stat: armour, at_most: 3}
        every: 4
        effects: [{do: strengthen, armour: [{types: [metal]}]}]
  - {id: war_prices, name: War Prices, level: 6, auras: [{adds: {cost: 1}}]}
  - {id: tired_commander, name: Tired Commander, level: 7, auras: [{adds: {command: -35}}]}
  - id: dying_curse
    name: Dying Curse
    level: 8
    triggers:
      - when: death
        of: {who: invaders, type: boss}
        effects: [{do: apply, status: silenced, for: 6, to: {who: defenders, within: 3.5, from: subject}}]
  - {id: endless_ranks, name: Endless Ranks, level: 9, waves: 15}
  - {id: royal_escort, name: Royal Escort, level: 10, escorts: 2}
  - id: forced_march
    name: Forced March
    level: 11
    triggers: [{when: arrival, of: invaders, effects: [{do: apply, status: rushing}]}]
  - {id: empty_villages, name: Empty Villages, level: 12, auras: [{adds: {workers: -2}}]}
