"""Lessons that are played."""

from typing import Any

from shrinehold.content.tutorial.tutorials import Tutorial

KINDS: dict[str, Any] = {"tutorials": Tutorial}
