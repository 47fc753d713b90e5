"""The bots of a battle."""
