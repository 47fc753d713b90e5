milestones:
  - id: duel_first_run
    name: Into the Gauntlet
    mode: duel
    needs: {runs: 1}
    opens: [assassins_glove, miners_lamp, fog_smuggler]
  - id: duel_regular
    name: A Known Face
    mode: duel
    needs: {runs: 3}
    opens: [storm_jar, black_candle, golden_acorn]
  - id: duel_contender
    name: Contender
    mode: duel
    needs: {score: 1000}
    opens: [mourning_veil, iron_crown, clockmaker]
  - id: duel_champion
    name: Champion
    mode: duel
    needs: {wins: 1}
    opens: [hunting_horn, storm_empress]
  - id: duel_climber
    name: Three Rungs Up
    mode: duel
    needs: {ladder: 3}
    opens: [phoenix_down]
