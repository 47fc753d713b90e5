"""Taking turns: what a player may do, doing it, and foreseeing it."""
