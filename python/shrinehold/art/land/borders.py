"""The edge of a set of cells, such as a river's bank or the player's border."""

import random
from collections.abc import Collection, Iterable
from itertools import pairwise

from shrinehold.art.geometry import Box, Point
from shrinehold.art.land.map import Cell, centre
from shrinehold.art.land.strokes import fill, loop, stroke
from shrinehold.art.picture import CELL, Picture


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
            points = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise([*points, points[0]])]
        path += loop([(x + dice.uniform(-wobble, wobble), y + dice.uniform(-wobble, wobble)) for x, y in points])
    return path


def influence(cells: Collection[Cell]) -> Picture:
    """The dotted border of the land on which the player may build. It holds the middle of each of those cells."""
    path = coast(cells, random.Random(0), wobble=0)
    svg = fill(path, "#f4ffd8", 0.1) + stroke(path, "friend", 13, 0.5) + stroke(path, "white", 4.6, 0.92, "15 15")
    return Picture.framing(svg, Box.around(map(centre, cells)).grown(CELL / 2 + 8))
