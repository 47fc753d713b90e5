"""How a tutorial follows a match of any mode."""
