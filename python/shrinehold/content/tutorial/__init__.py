"""Lessons that are played."""

from typing import Any

KINDS: dict[str, Any] = {}
