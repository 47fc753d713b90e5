"""The road: one smooth curve for each branch, which walkers follow too."""

import math
import random
from collections.abc import Sequence

from shrinehold.art.geometry import Box, Point
from shrinehold.art.land.map import Cell, centre
from shrinehold.art.land.strokes import fill, line, stroke
from shrinehold.art.paths import ellipse
from shrinehold.art.picture import Picture

STEPS = 8
"""Points of a curve from one cell to the next."""

_VERGE = "#b8935c"


def curve(cells: Sequence[Cell]) -> list[Point]:
    """Whoever has walked `n` cells along these stands at `curve[n * STEPS]`, which lies within cell `n`."""
    centres = [complex(*centre(cell)) + _meander(*cell) for cell in cells]
    # Each centre is drawn towards its neighbours, which rounds a corner and makes a flight of steps a straight slope.
    eased = [(a + 2 * b + c) / 4 for a, b, c in zip(centres, centres[1:], centres[2:], strict=False)]
    knots = [centres[0], *eased, centres[-1]] if len(centres) > 1 else centres
    padded = [*knots[:1], *knots, *knots[-1:]]
    points = [
        _catmull_rom(padded[index : index + 4], step / STEPS)
        for index in range(len(knots) - 1)
        for step in range(STEPS)
    ]
    return [(point.real, point.imag) for point in points + knots[-1:]]


def road(branches: Sequence[Sequence[Cell]], seed: int = 0) -> Picture:
    """Each branch lists the cells that its walkers pass, in order."""
    curves = [curve(branch) for branch in branches if branch]
    path = "".join(map(line, curves))
    verge = sand = pebbles = scuffs = ""
    for x, y in dict.fromkeys(point for points in curves for point in points[::2]):
        # The dice belong to the place, so a stretch that a reroute leaves alone keeps its every pebble.
        dice = random.Random(f"{seed} {x:.0f} {y:.0f}")
        x, y, size = round(x + dice.uniform(-5, 5)), round(y + dice.uniform(-5, 5)), dice.uniform(29, 35)
        verge += ellipse(x, y, round(size + 4), round(size + 4))
        sand += ellipse(x, y + 2, round(size), round(size - 1))
        spot = x + dice.randint(-24, 24), y + dice.randint(-22, 24)
        if dice.random() < 0.5:
            pebbles += ellipse(*spot, dice.randint(2, 5), 2.3)
        elif dice.random() < 0.3:
            scuffs += f"M{spot[0]} {spot[1]}h{dice.randint(4, 9)}"
    svg = stroke(path, "#2a3a48", 90, 0.1) + fill(verge, _VERGE) + fill(sand, "road")
    svg += stroke(path, "#f0d8a4", 26, 0.75) + fill(pebbles, _VERGE, 0.8) + stroke(scuffs, "#f8e8c0", 3)
    return Picture.framing(svg, _around(curves).grown(50))


def road_preview(branches: Sequence[Sequence[Cell]], paint: str = "gold") -> Picture:
    """The road as it would run after a card is played: a pale band with a row of dots."""
    curves = [curve(branch) for branch in branches if branch]
    stops = dict.fromkeys(point for points in curves for point in points[:: STEPS // 2])
    dots = "".join(ellipse(round(x), round(y), 7, 7) for x, y in stops)
    svg = stroke("".join(map(line, curves)), "paper", 52, 0.4) + stroke(dots, "ink", 6) + fill(dots, paint)
    return Picture.framing(svg, _around(curves).grown(28))


def _meander(x: int, y: int) -> complex:
    """A slight sway, so that a long straight does not look ruled."""
    return complex(math.sin(y * 1.1 + x * 0.3), math.sin(x * 0.95 + y * 0.4)) * 8


def _around(curves: list[list[Point]]) -> Box:
    return Box.around(point for points in curves for point in points)


def _catmull_rom(knots: list[complex], t: float) -> complex:
    a, b, c, d = knots
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
