"""Sets of the field's hexes, each kept as one number with a bit for every hex. They make the rules fast."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import getitem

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

# Each row's bits begin 17½ after those of the row above. So a neighbour is the same shift away from every hex, and a
# shift past the east or the west edge ends on a bit that is no hex.
DOWN, UP = HEXES.width + 1, HEXES.width + 2
_BITS = [column + DOWN * row + (row + 1) // 2 for column, row in map(HEXES.place, HEXES.all)]
_BYTES = max(_BITS) // 8 + 1

BIT: tuple[Mask, ...] = (*(1 << each for each in _BITS), 0)
"""`BIT[hex]` holds that hex alone, and `BIT[NOWHERE]` is empty."""
LAST: tuple[Hex, ...] = tuple(_BITS.index(bit) if bit in _BITS else NOWHERE for bit in range(-1, 8 * _BYTES))
"""`LAST[mask.bit_length()]` is the last hex of a mask, row by row."""
EVERYWHERE: Mask = sum(BIT)


def mask_of(hexes: Iterable[Hex]) -> Mask:
    return sum({BIT[hex] for hex in hexes})


def _hexes_by_byte(at: int) -> tuple[bytes, ...]:
    """The hexes that each value of a mask's byte stands for."""
    found = [b""]
    for hex in LAST[8 * at + 1 : 8 * at + 9]:
        found += found if hex == NOWHERE else [lower + bytes([hex]) for lower in found]
    return tuple(found)


_BY_BYTE = tuple(map(_hexes_by_byte, range(_BYTES)))
_LAST_BYTES = tuple(_BY_BYTE[_BYTES - count :] for count in range(_BYTES + 1))


def hexes_in(mask: Mask) -> Sequence[Hex]:
    """Row by row. Each hex's number fits into a byte, and joining bytes is the quickest way to list them."""
    data = mask.to_bytes(_BYTES, "little").lstrip(b"\0")
    return b"".join(map(getitem, _LAST_BYTES[len(data)], data.rstrip(b"\0")))


def grown(mask: Mask) -> Mask:
    """Those hexes and all that lie beside them."""
    # A step east, one south-west and one north-west, each of which may be left out, reach all six neighbours.
    mask |= mask << 1
    mask |= mask << DOWN
    return (mask | mask >> UP) & EVERYWHERE


def flooded(start: Mask, open: Mask) -> Mask:
    """All to which a walk over the open hexes leads from those."""
    while start != (further := start | grown(start) & open):
        start = further
    return start


@cache
def disc(centre: Hex, radius: int) -> Mask:
    return grown(disc(centre, radius - 1)) if radius else BIT[centre]


@cache
def discs(radius: int) -> tuple[Mask, ...]:
    """Around each hex."""
    return tuple([disc(hex, radius) for hex in HEXES.all])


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
