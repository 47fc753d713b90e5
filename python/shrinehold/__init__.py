"""The rules of Shrinehold. Nothing here imports Godot."""

__version__ = "0.2.0"
