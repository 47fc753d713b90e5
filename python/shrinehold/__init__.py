"""The rules of Shrinehold. Nothing here imports Godot."""

__version__ = "0.1.0"
