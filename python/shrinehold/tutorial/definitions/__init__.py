"""Lessons that are played."""

from typing import Any

from shrinehold.tutorial.definitions.tutorials import Tutorial

KINDS: dict[str, Any] = {"tutorials": Tutorial}
