"""The art's named colours, for what scripts draw and tint."""

from godot import Color
from shrinehold.art.palette import PALETTE


def colour(name: str, alpha: float = 1) -> Color:
    """A name from the palette, or `#rrggbb`."""
    return Color(Color(PALETTE.get(name, name)), alpha)


INK, PAPER, MUTED, GOLD, WHITE = map(colour, ("ink", "paper", "muted", "gold", "white"))
GOOD, BAD = colour("#9df08c"), colour("#ff8f7d")  # Light enough to read on a panel.
