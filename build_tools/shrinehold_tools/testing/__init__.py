"""Tests of any project's scenes, which pytest runs inside the engine."""

from shrinehold_tools.testing.inside import frames, in_godot, until

__all__ = ["frames", "in_godot", "until"]
