"""A scenario's first position as one SVG picture, with the columns and rows that its YAML counts by.

The file of each mode's name draws a started game, so it shows what a player will find, written or generated.
"""

from pkgutil import resolve_name

from shrinehold.content.library import Content
from shrinehold.core import Setup
from shrinehold.modes import MODES
from shrinehold.mods.building.pictures import Painter
from shrinehold_tools.generate.maps.sheet import Sheet


def draw_map(setup: Setup, content: Content, painter: Painter) -> bytes:
    sheet = Sheet(content, painter)
    resolve_name(f"{__name__}.{setup.mode}:draw")(sheet, MODES[setup.mode].start(content, setup))
    return sheet.svg().encode()
