"""One band on a branching road of battles. `game.Run` is the way in, and `view.RunView` the way out."""
