"""The parts of what the player sees."""
