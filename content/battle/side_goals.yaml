battle_side_goals:
  - id: open_the_chest
    name: Reach the chest
    when: enter
    of: {who: allies, on: cache}
    lays: cache
    effects: [{do: set_ground, at: subject}]
    prize: {find: true}

  - id: swift_victory
    name: Win before time 700
    when: turn_start
    of: everyone
    if: {stat: time, at_least: 700}
    avoid: true
    goals: [rout, leader, hold]
    prize: {money: 20}

  - id: guard_the_captain
    name: Keep your leader above half health
    when: damaged
    of: {who: allies, leader: true, stat: health_percent, at_most: 50}
    avoid: true
    prize: {money: 10, xp: 3}

  - id: from_the_heights
    name: Kill a foe from high ground
    when: kill
    of: {who: allies, stat: height, at_least: 1}
    prize: {xp: 5}

  - id: surround_them
    name: Kill two foes that are surrounded
    when: death
    of: {who: enemies, count: {who: allies, within: 1}, at_least: 2}
    times: 2
    prize: {money: 10, xp: 3}

  - id: cold_steel
    name: Kill three foes hand to hand
    when: kill
    if: {by: melee}
    times: 3
    prize: {find: true}

  - id: from_afar
    name: Kill three foes from afar
    when: kill
    if: {by: ranged}
    times: 3
    prize: {money: 18}

  - id: a_champion
    name: Have your leader kill two foes
    when: kill
    of: {who: allies, leader: true}
    times: 2
    prize: {xp: 6}

  - id: fell_their_chief
    name: Kill their leader before any other
    when: death
    of: {who: enemies, leader: true}
    if: {amount: {happened: death, of: enemies, during: game}, at_most: 1}
    goals: [rout, hold, hold_out]
    prize: {money: 25}
