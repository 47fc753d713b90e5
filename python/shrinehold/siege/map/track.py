"""The road as enemies walk it: linked steps, each a stretch of one smooth curve."""

import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from shrinehold.core.grid import Cell
from shrinehold.siege.map.road import Road

STRIDE = 10_000  # Whole-number positions have this many units to a cell.

SQUARE = STRIDE**2

Point = tuple[int, int]
Spot = tuple[float, float]  # In cells, for scenes. The middle of cell (3, 4) is (3.0, 4.0).
Curve = tuple[Point, Point, Point]


class Step(Struct):
    """One visit of the road to one cell."""

    cell: Cell
    curve: Curve  # A quadratic Bézier curve.
    to_go: int  # Steps from here to the shrine.
    back: int
    onward: tuple[int, ...]  # Several before a fork; none at the shrine.
    waypoint: bool = False
    way: int = 0  # Which gate's.
    tiring: bool = False  # Whoever comes onto it is weary.
    # A circle that holds all of the curve, so that a blast need not ask where each enemy on it is.
    middle: Point = (0, 0)
    extent: float = 0

    def __post_init__(self) -> None:
        self.middle = self.point(STRIDE // 2)
        self.extent = 3 + max(math.dist(self.middle, corner) for corner in self.curve)

    def point(self, along: int) -> Point:
        (x0, y0), (x1, y1), (x2, y2) = self.curve
        rest = STRIDE - along
        a, b, c = rest * rest, 2 * rest * along, along * along
        return (a * x0 + b * x1 + c * x2) // SQUARE, (a * y0 + b * y1 + c * y2) // SQUARE


def centre(cell: Cell) -> Point:
    return cell[0] * STRIDE, cell[1] * STRIDE


def cell_of(point: Point) -> Cell:
    return (point[0] + STRIDE // 2) // STRIDE, (point[1] + STRIDE // 2) // STRIDE


def spot(point: Point) -> Spot:
    return point[0] / STRIDE, point[1] / STRIDE


def steps_of(road: Road) -> list[Step]:
    """Each way's in turn. Where two share a cell, each has its own step, and both meet a waypoint there."""
    steps: list[Step] = []
    for number, way in enumerate(road.ways):
        first, theirs = len(steps), {each.cell for other in road.ways if other != way for each in other.waypoints}
        for step in _steps_along(way):
            step.way, step.back, step.onward = number, first + step.back, tuple(first + each for each in step.onward)
            step.waypoint |= step.cell in theirs
            steps.append(step)
    return steps


def _steps_along(road: Road) -> list[Step]:
    """The trunk's steps under their own numbers, then each branch's, with its own copy of its first and last cell."""
    trunk, curves = road.trunk, curves_through(road.trunk)
    steps = [Step(cell, curves[n], len(trunk) - 1 - n, max(0, n - 1), (n + 1,)) for n, cell in enumerate(trunk)]
    steps[-1].onward = ()
    for stop in road.stops:
        steps[stop].waypoint = True
    firsts = []
    for branch in road.branches:
        first, rejoins = len(steps), steps[branch.rejoins]
        firsts.append(first)
        steps[branch.leaves - 1].onward += (first,)
        curves = curves_through(branch.cells)
        curves[0] = (*steps[branch.leaves].curve[:2], curves[0][2])
        curves[-1] = (curves[-1][0], *rejoins.curve[1:])
        for n, cell in enumerate(branch.cells):
            to_go = rejoins.to_go + len(branch.cells) - 1 - n
            steps.append(
                Step(cell, curves[n], to_go, first + n - 1 if n else branch.leaves - 1, (first + n + 1,), not n)
            )
    # Only now, because a branch may rejoin just before the next fork.
    for first, branch in zip(firsts, road.branches, strict=True):
        steps[first + len(branch.cells) - 1].onward = steps[branch.rejoins].onward
    return steps


def curves_through(cells: Sequence[Cell]) -> list[Curve]:
    """Each cell is drawn a little towards its neighbours, which turns a staircase into a slope."""
    points = [centre(cell) for cell in cells]
    inner = zip(points, points[1:], points[2:], strict=False)
    eased = [points[0], *(_between(_between(a, c), b) for a, b, c in inner), points[-1]]
    joints = [eased[0], *(_between(a, b) for a, b in pairwise(eased)), eased[-1]]
    return list(zip(joints, eased, joints[1:], strict=False))


def line_along(curves: Sequence[Curve]) -> list[Spot]:
    """Enough points to draw it by."""
    steps = (Step((0, 0), curve, 0, 0, ()) for curve in curves)
    line = [spot(step.point(along)) for step in steps for along in range(0, STRIDE, STRIDE // 4)]
    return [*line, spot(curves[-1][2])]


def lines_of(road: Road) -> list[list[Spot]]:
    """Each way's trunk and then its branches, as enemies walk them."""
    curves = (step.curve for step in steps_of(road))
    stretches = (cells for way in road.ways for cells in (way.trunk, *(branch.cells for branch in way.branches)))
    return [line_along([next(curves) for _ in cells]) for cells in stretches]


def _between(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
