"""Python inside Godot 4."""
