"""The road, painted along the very lines that the rules walk."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shrinehold.art.geometry import Box, Point
from shrinehold.art.land.floors import FLOORS, Floor
from shrinehold.art.land.strokes import fill, line, stroke
from shrinehold.art.paths import ellipse
from shrinehold.art.picture import Picture

_SPACING = 22


class _Surface(NamedTuple):
    half_width: float
    verge: str
    earth: str
    crown: str
    weeds: float


_OVERGROWN = _Surface(21, "#7c6c58", "#a08c70", "#ad9a7c", weeds=0.4)


def road(lines: Sequence[Sequence[Point]], seed: int = 0, old: bool = False, look: Floor = FLOORS["grass"]) -> Picture:
    """Each line is a branch, in units. An `old` road is the overgrown trail from the keep to a gate that has moved."""
    surface = _OVERGROWN if old else _Surface(32, *look.road, weeds=0)
    lines = [points for points in lines if points]
    path = "".join(map(line, lines))
    verge = earth = pebbles = scuffs = weeds = ""
    for x, y in dict.fromkeys(point for points in lines for point in _footsteps(points)):
        # The dice belong to the place, so a stretch that a reroute leaves alone keeps its every pebble.
        dice = random.Random(f"{seed} {x:.0f} {y:.0f}")
        x, y = round(x + dice.uniform(-5, 5)), round(y + dice.uniform(-5, 5))
        size = round(surface.half_width + dice.uniform(-3, 3))
        verge += ellipse(x, y, size + 4, size + 4)
        earth += ellipse(x, y + 2, size, size - 1)
        x, y = (round(at + dice.uniform(-0.72, 0.72) * size) for at in (x, y))
        if dice.random() < surface.weeds:
            weeds += f"M{x - 5} {y}l-3-6M{x} {y}v-10M{x + 5} {y}l3-6"
        elif dice.random() < 0.5:
            pebbles += ellipse(x, y, dice.randint(2, 5), 2.3)
        elif dice.random() < 0.3:
            scuffs += f"M{x} {y}h{dice.randint(4, 9)}"
    svg = (
        stroke(path, "#2a3a48", 2 * surface.half_width + 26, 0.1)
        + fill(verge, surface.verge)
        + fill(earth, surface.earth)
        + stroke(path, surface.crown, surface.half_width * 0.8, 0.75)
        + fill(pebbles, surface.verge, 0.8)
        + stroke(scuffs, f"{surface.crown}.light", 3)
        + stroke(weeds, "#5a7050", 2.6)
    )
    return Picture.framing(svg, Box.around(itertools.chain(*lines)).grown(surface.half_width + 16))


def weary_road(lines: Sequence[Sequence[Point]]) -> Picture:
    """A dotted band to lie on the stretches where enemies are weary."""
    path = "".join(map(line, lines))
    svg = stroke(path, "#7fa8e0", 44, 0.45) + stroke(path, "white", 7, 0.75, "0.1 22")
    return Picture.framing(svg, Box.around(itertools.chain(*lines)).grown(30))


def _footsteps(points: Sequence[Point]) -> Iterator[Point]:
    """The points, and enough between them that the dabs of earth overlap."""
    for (ax, ay), (bx, by) in itertools.pairwise(points):
        steps = max(1, math.ceil(math.hypot(bx - ax, by - ay) / _SPACING))
        yield from ((ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps) for step in range(steps))
    x, y = points[-1]
    yield x, y
