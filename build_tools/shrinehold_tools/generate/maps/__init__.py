"""A scenario's first position as one SVG picture, with the columns and rows that its YAML counts by.

Each mode's is drawn from a started game, so it shows what a player will find, whether that was written or generated.
"""

from collections.abc import Callable
from typing import Any

from shrinehold.content.library import Content
from shrinehold.core import Setup
from shrinehold.modes import MODES
from shrinehold.mods.building.pictures import Painter
from shrinehold_tools.generate.maps import battle, duel, kingdom, siege
from shrinehold_tools.generate.maps.sheet import Sheet

_DRAW: dict[str, Callable[[Sheet, Any], None]] = {
    "siege": siege.draw,
    "duel": duel.draw,
    "battle": battle.draw,
    "kingdom": kingdom.draw,
}


def draw_map(setup: Setup, content: Content, painter: Painter) -> bytes:
    sheet = Sheet(content, painter)
    _DRAW[setup.mode](sheet, MODES[setup.mode].start(content, setup))
    return sheet.svg().encode()
