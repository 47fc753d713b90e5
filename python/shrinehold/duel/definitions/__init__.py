"""What the cards, heroes and boards of a duel are."""
