"""Two bands on a field of hexes. `game.Battle` is the way in, and `view.BattleView` the way out."""
