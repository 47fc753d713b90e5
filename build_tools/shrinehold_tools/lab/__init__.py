"""The balance lab: what a card is worth, measured in games between bots."""
