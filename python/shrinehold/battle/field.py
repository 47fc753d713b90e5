"""The hexes that a battle is fought on, and what can be seen from each."""

from collections.abc import Sequence
from functools import cache

from shrinehold.battle.ground import GROUNDS, Ground
from shrinehold.battle.masks import BIT, HEXES, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.core.hexes import Hex

APART = HEXES.apart
ZONE_COLUMNS = 2

_lines = cache(HEXES.lines)
_WEST = tuple(each for each in HEXES.all if HEXES.place(each)[0] < ZONE_COLUMNS)
ZONES = (_WEST, tuple(map(HEXES.opposite, _WEST)))


class Field:
    """Never changes, so copies of a battle share it."""

    def __init__(self, grounds: Sequence[Ground], banner: Hex = NOWHERE) -> None:
        self.grounds = tuple(grounds)
        self.banner = banner
        self.costs = tuple([ground.cost for ground in grounds])
        patches = dict.fromkeys(GROUNDS, 0)
        for hex, ground in enumerate(grounds):
            patches[ground.id] |= BIT[hex]
        laid = [(GROUNDS[id], mask) for id, mask in patches.items()]
        self.open: Mask = sum(mask for ground, mask in laid if ground.cost)
        self.rough: Mask = sum(mask for ground, mask in laid if ground.cost > 1)  # No ground costs more than 2.
        self.hills: Mask = sum(mask for ground, mask in laid if ground.height)
        # For an eye on low ground and for one on a hill, the hexes that hide what lies behind them.
        self._screens = [sum(mask for ground, mask in laid if ground.screens > eye) for eye in (0, 1)]
        self._in_range: dict[int, Mask] = {}
        self._covered: dict[tuple[Mask, int], Mask] = {}

    def hidden(self, origin: Hex, radius: int) -> Mask:
        """The hexes that near which are out of sight. Units hide nothing, and whoever is seen can see back."""
        from_a_hill = _behind(origin, radius, self._screens[1])
        if self.hills & BIT[origin]:
            return from_a_hill
        return from_a_hill | _behind(origin, radius, self._screens[0]) & ~self.hills

    def sees(self, one: Hex, other: Hex) -> bool:
        return not self.hidden(one, APART[one][other]) & BIT[other]

    def in_range(self, origin: Hex, reach: int) -> Mask:
        """What can be aimed at from there. From a hill, a ranged attack carries one hex further to lower ground."""
        mask = self._in_range.get(key := reach << 8 | origin)
        if mask is None:
            mask = disc(origin, reach)
            if reach > 1 and self.hills & BIT[origin]:
                mask = (mask | grown(mask) & ~self.hills) & ~self.hidden(origin, reach + 1)
            elif reach > 1:
                mask &= ~self.hidden(origin, reach)
            self._in_range[key] = mask
        return mask

    def covered(self, origins: Mask, reach: int) -> Mask:
        """What is in range from any of those hexes."""
        if reach == 1:
            return grown(origins)
        mask = self._covered.get((origins, reach))
        if mask is None:
            mask = 0
            for origin in hexes_in(origins):
                mask |= self.in_range(origin, reach)
            self._covered[origins, reach] = mask
        return mask


def _behind(origin: Hex, radius: int, screens: Mask) -> Mask:
    """A line that runs along an edge may pass on either side of it, so both sides must be screened."""
    left = right = 0
    if screens := screens & disc(origin, radius - 1 if radius else 0):
        lefts, rights = _shadows(origin, radius)
        for screen in hexes_in(screens):
            left |= lefts[screen]
            right |= rights[screen]
    return left & right


@cache
def _shadows(origin: Hex, radius: int) -> tuple[list[Mask], list[Mask]]:
    """For each hex, those within the radius whose line to the origin crosses it: leaning left, and leaning right."""
    if radius <= 1:
        return [0] * len(HEXES.all), [0] * len(HEXES.all)
    lefts, rights = map(list, _shadows(origin, radius - 1))
    for end in hexes_in(disc(origin, radius) ^ disc(origin, radius - 1)):
        for shadows, line in zip((lefts, rights), _lines(min(origin, end), max(origin, end)), strict=True):
            for screen in line:
                shadows[screen] |= BIT[end]
    return lefts, rights
