"""A small story for the tests of scenarios. What all modes share is tested in the duel."""

STORY = """
    scenarios:
      - id: ford
        name: The Ford
        flavour: Bats hold the crossing.
        mode: duel
        next: gate
        setup: {hero: warrior, rival: mage, first: 0}
        rows:
          - . . . n . . .
          - . . . n . . .
          - . . . . . . .
          - . . . . . . .
          - . . . . . . .
          - . . . s . . .
          - . . . s . . .
        round: 3
        player: {at: [1, 3], hand: [spark, spark], deck: []}
        rival: {hand: [], deck: [], hearts: [red, red, stone, red, red]}
        units:
          - {card: giant_bat, at: [2, 3], hearts: [red, empty]}
          - {card: giant_bat, at: [3, 2], hearts: [red]}
          - {card: archer, at: [1, 1], side: player}
          - {card: spearman, at: [1, 3], side: player, round: 4}
        opening:
          - {portrait: warrior, say: "Two bats, and [b]no[/b] time."}
          - {speaker: A voice, say: Turn back.}
        goals: [{text: Slay the bats, when: death, of: {who: enemies, is: giant_bat}, times: 2}]
        failures: [{text: The archer must live, when: death, of: {who: allies, is: archer}}]
        side_goals:
          - {text: Win in one turn, when: turn_end, avoid: true}
          - {text: Cast a spell, when: spell, effects: [{do: grant, heart: stone, to: self}]}
        triggers:
          - {when: death, of: enemies, lines: [{portrait: mage, say: My pet!}]}
        victory: [{say: The ford is yours.}]
        defeat: [{say: The bats keep the ford.}]
      - id: gate
        name: The Gate
        mode: duel
        setup: {hero: warrior, rival: mage, first: 0, board: old_court}
        start: [{do: apply, status: web, to: rival}]
"""
