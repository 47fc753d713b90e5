"""Sets of the field's hexes, each kept as one number with a bit for every hex. They make the rules fast."""

from functools import cache

from shrinehold.core.hexes import Hex, Hexes

HEXES = Hexes(12, 8)
NOWHERE: Hex = -1

Mask = int

BIT: tuple[Mask, ...] = (*(1 << each for each in HEXES.all), 0)
"""`BIT[hex]` holds that hex alone, and `BIT[NOWHERE]` is empty."""

EVERYWHERE: Mask = sum(BIT)

_WIDTH, _BYTES = HEXES.width, len(HEXES.all) // 8
_NOT_WEST = sum(BIT[each] for each in HEXES.all if each % _WIDTH)
_NOT_EAST = _NOT_WEST >> 1
_ODD_ROWS = sum(BIT[each] for each in HEXES.all if each // _WIDTH % 2)
_EVEN_ROWS = EVERYWHERE ^ _ODD_ROWS
_IN_BYTE = [[tuple(8 * at + bit for bit in range(8) if byte >> bit & 1) for byte in range(256)] for at in range(_BYTES)]


def hexes_in(mask: Mask) -> list[Hex]:
    found: list[Hex] = []
    for at, byte in enumerate(mask.to_bytes(_BYTES, "little")):
        if byte:
            found += _IN_BYTE[at][byte]
    return found


def grown(mask: Mask) -> Mask:
    """Those hexes and all that lie beside them."""
    west, east = (mask & _NOT_WEST) >> 1, (mask & _NOT_EAST) << 1
    slanted = mask | west & _EVEN_ROWS | east & _ODD_ROWS
    return mask | west | east | slanted >> _WIDTH | slanted << _WIDTH & EVERYWHERE


@cache
def disc(centre: Hex, radius: int) -> Mask:
    return grown(disc(centre, radius - 1)) if radius else BIT[centre]
