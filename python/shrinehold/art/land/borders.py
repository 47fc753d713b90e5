"""The edge of a set of cells: soft for a coast, and true to the cells for a preview that the player must read."""

import random
from collections.abc import Collection, Iterable

from shrinehold.art.geometry import Box, Point
from shrinehold.art.land.map import Cell
from shrinehold.art.land.strokes import fill, loop, stroke
from shrinehold.art.picture import CELL, Picture

_ROUNDING = 0.45


def rings(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The cell corners along each edge: clockwise round land, and the other way round a hole."""
    inside = set(cells)
    edges: set[tuple[Cell, Cell]] = set()
    for x, y in inside:
        sides = {(0, -1): ((x, y), (1, 0)), (1, 0): ((x + 1, y), (0, 1))}
        sides |= {(0, 1): ((x + 1, y + 1), (-1, 0)), (-1, 0): ((x, y + 1), (0, -1))}
        edges.update(edge for (dx, dy), edge in sides.items() if (x + dx, y + dy) not in inside)
    found = []
    for first in sorted(edges):
        ring, edge = [], first
        while edge in edges:
            edges.remove(edge)
            (x, y), (dx, dy) = edge
            ring.append((x, y))
            # Turning left first joins cells that touch only at a corner, as a slanting river's do.
            onward = [((x + dx, y + dy), way) for way in ((dy, -dx), (dx, dy), (-dy, dx))]
            edge = next(each for each in onward if each in edges or each == first)
        if ring:
            found.append(ring)
    return found


def coast(cells: Iterable[Cell], dice: random.Random, wobble: float, passes: int = 1) -> str:
    """Path data for the cells with their steps worn away."""
    path = ""
    for ring in rings(cells):
        points: list[Point] = [(x * CELL, y * CELL) for x, y in ring]
        for _ in range(passes if len(ring) > 4 else 0):
            points = [_between(a, b, 0.5) for a, b in zip(points, [*points[1:], points[0]], strict=True)]
        path += loop([(x + dice.uniform(-wobble, wobble), y + dice.uniform(-wobble, wobble)) for x, y in points])
    return path


def influence(cells: Collection[Cell]) -> Picture:
    """The dotted border of the land on which the player may build. It holds the middle of each of those cells."""
    path, box = coast(cells, random.Random(0), wobble=0), _border(cells)[1]
    svg = fill(path, "#f4ffd8", 0.1) + stroke(path, "friend", 13, 0.5) + stroke(path, "white", 4.6, 0.92, "15 15")
    return Picture.framing(svg, box)


def area(cells: Collection[Cell], paint: str = "gold") -> Picture:
    """Some cells marked out in a preview, such as the land that a card would win."""
    path, box = _border(cells)
    svg = fill(path, paint, 0.24) + stroke(path, "ink", 9, 0.6) + stroke(path, paint, 4.6, 1, "12 11")
    return Picture.framing(svg, box)


def _border(cells: Collection[Cell]) -> tuple[str, Box]:
    path, everywhere = "", []
    for ring in rings(cells):
        points: list[Point] = [(x * CELL, y * CELL) for x, y in ring]
        everywhere += points
        letter = "M"
        for before, here, after in zip([points[-1], *points], points, [*points[1:], points[0]], strict=False):
            if before[0] != after[0] and before[1] != after[1]:
                (ax, ay), (bx, by) = _between(here, before, _ROUNDING), _between(here, after, _ROUNDING)
                path += f"{letter}{ax:g} {ay:g}Q{here[0]:g} {here[1]:g} {bx:g} {by:g}"
                letter = "L"
        path += "Z"
    return path, Box.around(everywhere).grown(8)


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
