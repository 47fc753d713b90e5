"""Sets of the field's hexes, each kept as one number with a bit for every hex. They make the rules fast."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import getitem
from typing import TypeVar

from shrinehold.core.hexes import Hex, Hexes

USUAL_WIDTH, USUAL_HEIGHT = 12, 8


class Board(Hexes):
    """Every field is a part of it. A hex's number is 12 × row + column, which is how tutorials and stored games name
    it, and those east of the twelfth column come after all the others."""

    def at(self, column: int, row: int) -> Hex:
        if column < USUAL_WIDTH:
            return USUAL_WIDTH * row + column
        return self.height * column + row

    def place(self, hex: Hex) -> tuple[int, int]:
        if hex < USUAL_WIDTH * self.height:
            return hex % USUAL_WIDTH, hex // USUAL_WIDTH
        return divmod(hex, self.height)


HEXES = Board(16, 10)
APART = HEXES.apart
NOWHERE: Hex = -1

Mask = int
T = TypeVar("T")

ROW_BY_ROW = tuple([HEXES.at(column, row) for row in range(HEXES.height) for column in range(HEXES.width)])
"""The hexes in the order of their bits."""
BIT: tuple[Mask, ...] = (*(1 << ROW_BY_ROW.index(each) for each in HEXES.all), 0)
"""`BIT[hex]` holds that hex alone, and `BIT[NOWHERE]` is empty."""
EVERYWHERE: Mask = sum(BIT)

_WIDTH, _BYTES = HEXES.width, len(HEXES.all) // 8
_NOT_WEST = sum(BIT[each] for each in HEXES.all if HEXES.place(each)[0])
_NOT_EAST = _NOT_WEST >> 1
_ODD_ROWS = sum(BIT[each] for each in HEXES.all if HEXES.place(each)[1] % 2)
_EVEN_ROWS = EVERYWHERE ^ _ODD_ROWS


def mask_of(hexes: Iterable[Hex]) -> Mask:
    return sum({BIT[hex] for hex in hexes})


def by_byte(things: Sequence[T]) -> list[list[tuple[T, ...]]]:
    """From one thing for each hex, a table of those that each byte of a mask picks, for `picked`."""
    table: list[list[tuple[T, ...]]] = []
    for at in range(_BYTES):
        table.append([()])
        for hex in ROW_BY_ROW[8 * at : 8 * at + 8]:
            table[at] += [(*lower, things[hex]) for lower in table[at]]
    return table


def picked(table: list[list[tuple[T, ...]]], mask: Mask) -> Iterator[T]:
    return _flattened(map(getitem, table, mask.to_bytes(_BYTES, "little")))


_flattened = chain.from_iterable
_HEXES = [list(map(bytes, each)) for each in by_byte(HEXES.all)]


def hexes_in(mask: Mask) -> Sequence[Hex]:
    if mask & (mask - 1):
        return b"".join(map(getitem, _HEXES, mask.to_bytes(_BYTES, "little")))
    return (ROW_BY_ROW[mask.bit_length() - 1],) if mask else ()


def grown(mask: Mask) -> Mask:
    """Those hexes and all that lie beside them."""
    west, east = (mask & _NOT_WEST) >> 1, (mask & _NOT_EAST) << 1
    slanted = mask | west & _EVEN_ROWS | east & _ODD_ROWS
    return mask | west | east | slanted >> _WIDTH | slanted << _WIDTH & EVERYWHERE


def flooded(start: Mask, open: Mask) -> Mask:
    """All to which a walk over the open hexes leads from those."""
    while start != (further := start | grown(start) & open):
        start = further
    return start


@cache
def disc(centre: Hex, radius: int) -> Mask:
    return grown(disc(centre, radius - 1)) if radius else BIT[centre]


@cache
def ray(origin: Hex, through: Hex) -> Mask:
    """The line from one hex through another and on to the edge, without the first."""
    if origin == through:
        return 0
    mask, hex = sum([BIT[each] for each in HEXES.lines(origin, through)[0]]), through
    while True:
        mask |= BIT[hex]
        if (step := HEXES.away(origin, hex)) is None:
            return mask
        hex = step


@cache
def cone(origin: Hex, tip: Hex, depth: int) -> Mask:
    """The tip, and the hexes behind it to which the way from the origin can lead through it."""
    far, behind = APART[origin], APART[tip]
    return sum([BIT[each] for each in hexes_in(disc(tip, depth)) if far[each] == far[tip] + behind[each]])
