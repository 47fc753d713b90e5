"""Sets of cells, each one number with a bit for every cell, so that a whole board is searched in a few operations."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import accumulate, compress
from operator import getitem, itemgetter
from typing import Any

from shrinehold.core.grid import Cell
from shrinehold.duel.board.compass import AHEAD, grid_of, steps, towards
from shrinehold.duel.definitions.terms import SIZES, Facing

Cells = int

ROW = max(SIZES) + 1  # The spare bit keeps a step off one edge from coming in at the other.
FARTHEST = 2 * (max(SIZES) - 1)  # In steps, from corner to corner. No range is longer.
WIDE = 33  # The board of an example of hearts or of an attack. Its far cells are in no set, so nobody walks there.
BIT: dict[Cell, Cells] = {(x, y): 1 << (y * ROW + x) for x, y in grid_of(max(SIZES)).cells}
BIT |= {(x, y): 0 for x in range(WIDE) for y in range(WIDE) if (x, y) not in BIT}
PLACES = tuple((place % ROW, place // ROW) for place in range(ROW * ROW))  # The cell of each bit.
# For each byte of a set, and each value of that byte, the places that it stands for.
_BY_BYTE = [
    [bytes(first + bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
    for first in range(0, ROW * max(SIZES), 8)
]
BOARD = {size: sum(BIT[cell] for cell in grid_of(size).cells) for size in SIZES}
BOARD[WIDE] = BOARD[max(SIZES)]


def cells_of(cells: Iterable[Cell]) -> Cells:
    """No cell may come twice."""
    return sum(map(BIT.__getitem__, cells))


@lru_cache(maxsize=16384)
def picker(cells: Cells) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """Takes the entries for those cells, row by row, out of a table that has one for each of `PLACES`."""
    places = b"".join(map(getitem, _BY_BYTE, cells.to_bytes(len(_BY_BYTE), "little")))
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def listed(cells: Cells) -> tuple[Cell, ...]:
    """Row by row."""
    return picker(cells)(PLACES)


class Surroundings(dict[Cell, tuple[Cells, ...]]):
    """For a cell, and each number of steps up to `FARTHEST`, the cells that lie within them."""

    __slots__ = ("_size",)

    def __init__(self, size: int) -> None:
        self._size = size

    def __missing__(self, centre: Cell) -> tuple[Cells, ...]:
        rings = [0] * (FARTHEST + 1)
        for cell in grid_of(self._size).cells:
            if (gap := steps(centre, cell)) <= FARTHEST:
                rings[gap] |= BIT[cell]
        self[centre] = found = tuple(accumulate(rings))
        return found


surroundings = cache(Surroundings)


def flood(start: Cells, free: Cells, most: int) -> Cells:
    """The free cells within that many steps, going only through free cells."""
    reached = (start << 1 | start >> 1 | start << ROW | start >> ROW) & free
    while (most := most - 1) > 0:
        reached |= (reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & free
    return reached


@cache
def lines(start: Cell) -> tuple[tuple[Facing, Cells], ...]:
    """Each way, with the cells that lie straight ahead."""
    cells = [each for each in grid_of(max(SIZES)).cells if (each[0] == start[0]) != (each[1] == start[1])]
    return tuple((way, cells_of(each for each in cells if towards(start, each) == way)) for way in AHEAD)


class TileSets(dict[frozenset[str], Cells]):
    """Where the tiles of some kinds are, worked out when first asked. It is of one laying of the board."""

    __slots__ = ("_size", "_tiles")

    def __init__(self, size: int, tiles: tuple[str, ...]) -> None:
        self._size, self._tiles = size, tiles

    def __missing__(self, kinds: frozenset[str]) -> Cells:
        self[kinds] = cells = sum(compress(_bits(self._size), map(kinds.__contains__, self._tiles)))
        return cells

    def changed(self, tiles: tuple[str, ...], cell: Cell, tile: str) -> "TileSets":
        """For those tiles, which differ from its own only in that one."""
        after, bit = TileSets(self._size, tiles), BIT[cell]
        for kinds, cells in self.items():
            after[kinds] = cells | bit if tile in kinds else cells & ~bit
        return after


@cache
def _bits(size: int) -> list[Cells]:
    return [BIT[cell] for cell in grid_of(size).cells]
