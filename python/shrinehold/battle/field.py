"""The hexes that a battle is fought on, and what can be seen from each."""

from collections.abc import Iterator, Sequence
from functools import cache

from shrinehold.battle.ground import Ground
from shrinehold.core.hexes import Hex, Hexes

HEXES = Hexes(12, 8)
APART = HEXES.apart
NOWHERE: Hex = -1
ZONE_COLUMNS = 2

_WEST = tuple(each for each in HEXES.all if HEXES.place(each)[0] < ZONE_COLUMNS)
ZONES = (_WEST, tuple(map(HEXES.opposite, _WEST)))

Mask = int
"""A set of hexes, one bit for each."""


def hexes_in(mask: Mask) -> Iterator[Hex]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@cache
def disc(centre: Hex, radius: int) -> Mask:
    return sum(1 << each for each in HEXES.disc(centre, radius))


@cache
def _between(one: Hex, other: Hex) -> tuple[Mask, Mask]:
    left, right = HEXES.lines(one, other)
    return sum(1 << each for each in left), sum(1 << each for each in right)


class Field:
    """Never changes, so copies of a battle share it."""

    def __init__(self, grounds: Sequence[Ground], banner: Hex = NOWHERE) -> None:
        self.grounds = tuple(grounds)
        self.banner = banner
        self.costs = tuple(ground.cost for ground in grounds)
        self.flying_costs = tuple(min(cost, 1) for cost in self.costs)
        # For an eye on low ground and for one on a hill, the hexes that hide what lies behind them.
        self._screens = [sum(1 << hex for hex in HEXES.all if grounds[hex].screens > eye) for eye in (0, 1)]
        self._in_range: dict[tuple[Hex, int], Mask] = {}

    def sees(self, one: Hex, other: Hex) -> bool:
        """Units hide nothing. If one sees the other, the other sees the one."""
        screens = self._screens[self.grounds[one].height | self.grounds[other].height]
        left, right = _between(one, other)
        return not (left & screens and right & screens)

    def in_range(self, origin: Hex, reach: int) -> Mask:
        """What can be aimed at from there. From a hill, a ranged attack carries one hex further to lower ground."""
        mask = self._in_range.get((origin, reach))
        if mask is None:
            grounds, height = self.grounds, self.grounds[origin].height
            mask = self._in_range[origin, reach] = sum(
                1 << each
                for each, steps in enumerate(APART[origin])
                if steps <= reach + (reach > 1 and height > grounds[each].height) and self.sees(origin, each)
            )
        return mask
