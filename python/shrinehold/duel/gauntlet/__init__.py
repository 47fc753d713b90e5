"""The gauntlet: a drafted deck against a row of rivals, as one game."""
