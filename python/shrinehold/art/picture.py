"""A finished picture."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from shrinehold.art.geometry import Box

CELL = 80
"""The side of a siege's cell, in the units that pictures are drawn in."""


class Light(NamedTuple):
    """Something that shines after dusk, measured from the feet."""

    x: float
    y: float
    radius: float
    colour: str


@dataclass(frozen=True, slots=True)
class Picture:
    svg: str
    width: int
    height: int
    anchor: tuple[int, int]
    """The feet, from the top left corner. They are the origin of the SVG's own coordinates."""
    lights: tuple[Light, ...] = ()
    foot: float = 0
    """Half the width of the shadow; 0 for what casts none."""
    top: float = 0
    """How far the thing itself rises above its feet, without its glow."""
    reach: float = 0
    """How far it spreads to the wider side of its feet, without its glow and its shadow."""

    @classmethod
    def framing(cls, body: str, box: Box) -> "Picture":
        left, top = math.floor(box.left), math.floor(box.top)
        width, height = max(1, math.ceil(box.right) - left), max(1, math.ceil(box.bottom) - top)
        size = f'width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
        return cls(svg, width, height, (-left, -top))
