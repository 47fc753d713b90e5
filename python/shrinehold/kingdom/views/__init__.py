"""What the player sees of a kingdom."""
