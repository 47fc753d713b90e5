"""How realms are told apart: each has a colour, a crest of its own shape, and a pattern on its border."""

from typing import Literal, NamedTuple

from godot import Color
from scenes.ui.palette import colour


class Arms(NamedTuple):
    paint: str
    crest: str  # An icon.
    pattern: Literal["line", "teeth", "dashes", "rungs", "posts", "slants", "crosses"]

    @property
    def colour(self) -> Color:
        return colour(self.paint)

    @property
    def on_charts(self) -> Color:
        """Where there is no room for a pattern. The player's is the lightest, so that it stands out without its hue."""
        return self.colour.lightened(0.45) if self.paint == "friend" else self.colour.darkened(0.1)


_REALMS = (
    Arms("friend", "crest_star", "line"),
    Arms("foe", "crest_spike", "teeth"),
    Arms("#e264b4", "crest_lozenge", "dashes"),
    Arms("#f2952a", "crest_square", "rungs"),
    Arms("#a070e8", "crest_moon", "posts"),
    Arms("#22b8a0", "crest_wedge", "slants"),
    Arms("#d8cc3c", "crest_cross", "crosses"),
)
_WILD = Arms("gloom", "skull", "line")


def arms_of(realm: int) -> Arms:
    return _WILD if realm < 0 else _REALMS[realm and 1 + (realm - 1) % (len(_REALMS) - 1)]
