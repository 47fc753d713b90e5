"""Putting the Python runtime into a Godot project."""
