"""Finding Godot on this machine, or fetching it."""
