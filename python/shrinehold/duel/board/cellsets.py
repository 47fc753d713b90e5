"""Sets of cells, each one number with a bit for every cell, so that a whole board is searched in a few operations."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import compress
from operator import itemgetter
from typing import Any

from shrinehold.core.grid import Cell
from shrinehold.duel.board.compass import around, grid_of
from shrinehold.duel.definitions.terms import SIZES

Cells = int

ROW = max(SIZES) + 1  # The spare bit keeps a step off one edge from coming in at the other.
WIDE = 33  # The board of an example of hearts or of an attack. Its far cells are in no set, so nobody walks there.
BIT: dict[Cell, Cells] = {(x, y): 1 << (y * ROW + x) for x, y in grid_of(max(SIZES)).cells}
BIT |= {(x, y): 0 for x in range(WIDE) for y in range(WIDE) if (x, y) not in BIT}
PLACES = tuple((place % ROW, place // ROW) for place in range(ROW * ROW))  # The cell of each bit.
_DIGITS = bytes.maketrans(b"01", b"\0\1")
BOARD = {size: sum(BIT[cell] for cell in grid_of(size).cells) for size in SIZES}
BOARD[WIDE] = BOARD[max(SIZES)]


def cells_of(cells: Iterable[Cell]) -> Cells:
    """No cell may come twice."""
    return sum(map(BIT.__getitem__, cells))


@lru_cache(maxsize=16384)
def picker(cells: Cells) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """Takes the entries for those cells, row by row, out of a table that has one for each of `PLACES`."""
    places = tuple(compress(range(len(PLACES)), bin(cells)[:1:-1].encode().translate(_DIGITS)))
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def listed(cells: Cells) -> tuple[Cell, ...]:
    """Row by row."""
    return picker(cells)(PLACES)


@cache
def near(size: int, centre: Cell, reach: int) -> Cells:
    return cells_of(around(size, centre, reach))


def flood(start: Cells, free: Cells, steps: int) -> Cells:
    """The free cells within that many steps, going only through free cells."""
    reached = (start << 1 | start >> 1 | start << ROW | start >> ROW) & free
    while (steps := steps - 1) > 0:
        reached |= (reached << 1 | reached >> 1 | reached << ROW | reached >> ROW) & free
    return reached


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
