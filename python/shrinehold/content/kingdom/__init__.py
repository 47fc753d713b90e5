"""What a kingdom is made of."""

from typing import Any

KINDS: dict[str, Any] = {}
