scenarios:
  - id: rats_in_the_granary
    name: Rats in the Granary
    flavour: Vorn's vermin have found the winter's grain.
    mode: duel
    next: the_grove_keeper
    setup: {seed: 4, hero: warrior, rival: cursed, first: 0}
    rows:
      - s s . . . c c
      - s . . . . . c
      - p . . s . . .
      - . . . . . . .
      - . . . s . . .
      - s . . . . . c
      - s s . . . c c
    round: 2
    rival: {hand: [], deck: []}
    units:
      - {card: squire, at: [1, 2], side: player}
      - {card: plague_rat, at: [4, 1]}
      - {card: plague_rat, at: [4, 5]}
      - {card: plague_rat, at: [5, 3]}
      - {card: plague_rat, at: [6, 0], round: 3}
      - {card: plague_rat, at: [6, 6], round: 3}
      - {card: cultist, at: [6, 1], round: 4}
      - {card: plague_rat, at: [6, 6], round: 5}
    opening:
      - {portrait: squire, say: "They came up through the floor, sir. Six at least."}
      - {portrait: warrior, say: A rat curses whoever is beside it when it dies. Strike from afar where you can.}
    goals: [{text: Kill the rats, when: death, of: {who: enemies, is: plague_rat}, times: 6}]
    failures: [{text: Finish before round 11, when: turn_start, if: {stat: round, at_least: 11}}]
    side_goals:
      - {text: Lose no summon, when: death, of: friends, avoid: true}
      - {text: Win by round 7, when: turn_start, if: {stat: round, at_least: 8}, avoid: true}
    triggers:
      - when: arrival
        of: {who: enemies, is: cultist}
        lines: [{portrait: cursed, say: Did you think that they came by themselves?}]
    victory: [{portrait: cursed, say: "Keep your grain. It is the grove that I want."}]
    defeat: [{portrait: squire, say: There is nothing left but husks.}]

  - id: the_grove_keeper
    name: The Grove's Keeper
    flavour: The curse creeps towards the last dryad.
    mode: duel
    next: the_bone_court
    setup: {seed: 9, hero: druid, rival: cursed, first: 0}
    rows:
      - n n . . . . C
      - n n n . . . .
      - n n . . . c .
      - n n n . . . .
      - n n . . . c .
      - n n n . . . .
      - n n . . . . C
    round: 3
    player: {at: [1, 3]}
    units:
      - {card: dryad, at: [0, 3], side: player}
      - {card: sapling, at: [2, 1], side: player}
      - {card: skeleton_guard, at: [5, 2]}
      - {card: skeleton_guard, at: [5, 4]}
      - {card: cultist, at: [6, 6], round: 4}
      - {card: giant_bat, at: [3, 0], round: 5}
      - {card: giant_bat, at: [3, 6], round: 6}
    opening:
      - {portrait: dryad, say: "My roots hold the curse back, but I need until round 10 to close the ground."}
      - {portrait: druid, say: Then you shall have until round 10.}
    goals: [{text: Hold until round 10, when: turn_start, if: {stat: round, at_least: 10}}]
    failures: [{text: No dryad may die, when: death, of: {who: allies, is: dryad}}]
    side_goals:
      - {text: Keep every dryad unhurt, when: damaged, of: {who: allies, is: dryad}, avoid: true}
      - {text: Slay 5 foes, when: death, of: enemies, times: 5}
    triggers:
      - when: turn_start
        if: {stat: round, at_least: 7}
        once: true
        effects: [{do: grant, heart: nature, to: allies}]
        lines: [{portrait: dryad, say: The sap is rising. Take some of it.}]
    victory: [{portrait: druid, say: "The grove stands, and Vorn has fled to his court. Ilyra will follow him."}]
    defeat: [{say: By morning the leaves are black.}]

  - id: the_bone_court
    name: The Bone Court
    flavour: Vorn has one servant left, and it is a large one.
    mode: duel
    setup: {seed: 2, hero: mage, rival: cursed, first: 0}
    rows:
      - e . . s . c c
      - . . . . . . c
      - . s . . . s .
      - . . . . . . .
      - . s . . . s .
      - . . . . . . c
      - e . . s . c c
    round: 4
    units:
      - {card: shieldbearer, at: [1, 3], side: player}
      - {card: skeleton_guard, at: [5, 1]}
      - {card: spearman, at: [0, 5], side: player, round: 6}
    opening: [{portrait: cursed, say: "You walk on my guests, mage. Do not wake them."}]
    goals: [{text: Fell Vorn, when: death, of: rival}]
    side_goals:
      - {text: Destroy the colossus, when: death, of: {who: enemies, is: bone_colossus}}
      - {text: Cast 5 spells, when: spell, times: 5}
    triggers:
      - when: damaged
        of: rival
        if: {who: rival, stat: health, at_most: 5}
        once: true
        effects:
          - {do: change_tile, tile: cursed, at: rival, within: 1}
          - {do: summon, card: bone_colossus, side: rival, at: rival}
        lines: [{portrait: cursed, say: "I asked you not to wake them."}]
    victory: [{portrait: mage, say: "Sleep, all of you. This time it will last."}]
    defeat: [{portrait: cursed, say: One more guest.}]
