"""Languages that the game can be played in."""

from typing import Any

KINDS: dict[str, Any] = {}
