"""The mods of a running game: which there are, which are switched on, and which of those work."""
