"""Sets of cells, each one number with a bit for every cell, so that a whole board is searched in a few operations."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import compress

from shrinehold.core.grid import Cell
from shrinehold.duel.board.compass import around, grid_of
from shrinehold.duel.definitions.terms import SIZES

Cells = int

ROW = max(SIZES) + 1  # The spare bit keeps a step off one edge from coming in at the other.
BIT: dict[Cell, Cells] = {(x, y): 1 << (y * ROW + x) for x, y in grid_of(max(SIZES)).cells}
_CELLS = [(place % ROW, place // ROW) for place in range(ROW * ROW)]
_DIGITS = bytes.maketrans(b"01", b"\0\1")
BOARD = {size: sum(BIT[cell] for cell in grid_of(size).cells) for size in SIZES}


def cells_of(cells: Iterable[Cell]) -> Cells:
    """No cell may come twice."""
    return sum(map(BIT.__getitem__, cells))


@lru_cache(maxsize=2048)
def listed(cells: Cells) -> tuple[Cell, ...]:
    """Row by row."""
    return tuple(compress(_CELLS, bin(cells)[:1:-1].encode().translate(_DIGITS)))


@cache
def near(size: int, centre: Cell, reach: int) -> Cells:
    return cells_of(around(size, centre, reach))


def flood(start: Cells, free: Cells, steps: int) -> Cells:
    """The free cells within that many steps, going only through free cells."""
    reached = (start << 1 | start >> 1 | start << ROW | start >> ROW) & free
    while (steps := steps - 1) > 0:
        reached |= (reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & free
    return reached


class Lie(dict[frozenset[str], Cells]):
    """The lie of the land: where the tiles of some kinds are, worked out when first asked."""

    def __init__(self, size: int, tiles: tuple[str, ...]) -> None:
        self.size, self.tiles = size, tiles

    def __missing__(self, kinds: frozenset[str]) -> Cells:
        self[kinds] = cells = sum(compress(_bits(self.size), map(kinds.__contains__, self.tiles)))
        return cells


@cache
def _bits(size: int) -> list[Cells]:
    return [BIT[cell] for cell in grid_of(size).cells]
