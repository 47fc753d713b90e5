"""Directions and distances on the board. x grows east, y south."""

from functools import cache

from shrinehold.core.grid import Cell, Grid
from shrinehold.duel.definitions.terms import Facing

AHEAD: dict[Facing, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def steps(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def ahead(cell: Cell, facing: Facing) -> Cell:
    dx, dy = AHEAD[facing]
    return cell[0] + dx, cell[1] + dy


def towards(start: Cell, end: Cell) -> Facing:
    """Along the longer axis; north or south on a tie."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if dx * dx > dy * dy:
        return "east" if dx > 0 else "west"
    return "south" if dy > 0 else "north"


def faces(start: Cell, facing: Facing, cell: Cell) -> bool:
    """Every cell that is at least as far ahead as to the side."""
    (fx, fy), dx, dy = AHEAD[facing], cell[0] - start[0], cell[1] - start[1]
    return dx * fx + dy * fy >= abs(dx * fy + dy * fx)


@cache
def grid_of(size: int) -> Grid:
    return Grid(size, size)


@cache
def beside(size: int) -> dict[Cell, list[Cell]]:
    return {cell: grid_of(size).neighbours(cell) for cell in grid_of(size).cells}


@cache
def square(centre: Cell) -> frozenset[Cell]:
    """It and the eight cells around it."""
    return frozenset((centre[0] + dx, centre[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


@cache
def around(size: int, centre: Cell, reach: int) -> tuple[Cell, ...]:
    """The cells within that many steps: the nearest first, and of those the ones nearest to the middle."""
    middle = (size // 2, size // 2)
    near = [cell for cell in grid_of(size).cells if steps(centre, cell) <= reach]
    # The two halves of the board break the last ties in opposite orders, so that neither seat is favoured.
    return tuple(sorted(near[:: 1 if centre < middle else -1], key=lambda at: (steps(centre, at), steps(middle, at))))
