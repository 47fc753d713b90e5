"""The rules of Shrinehold. Nothing here imports Godot."""
