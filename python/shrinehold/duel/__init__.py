"""The rules of a duel: two heroes, each with a deck, on a square board."""
