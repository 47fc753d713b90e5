"""The hexes that a battle is fought on, and what can be seen from each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from shrinehold.battle.definitions.terrains import OUTSIDE, Ground
from shrinehold.battle.fields.masks import APART, BIT, HEXES, LAST, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.core.hexes import Hex

_id_of = attrgetter("id")
_lines = cache(HEXES.lines)


class StepCosts(NamedTuple):
    """What a step onto each hex costs one unit."""

    open: Mask  # It can step onto these at all.
    rough: Mask  # A step onto it costs 2.
    heavy: Mask = 0  # And here 3.
    halts: Mask = 0  # A walk that comes here goes no further.


class Patch(NamedTuple):
    """All the hexes that have one ground, and one overlay or none."""

    mask: Mask
    ground: Ground
    overlay: Ground | None

    @property
    def layers(self) -> tuple[Ground, ...]:
        return (self.ground, self.overlay) if self.overlay else (self.ground,)

    @property
    def halts(self) -> bool:
        return self.ground.halts or bool(self.overlay and self.overlay.halts)

    @property
    def cost(self) -> int:
        return self.ground.cost and max(each.cost for each in self.layers)


class Field:
    """Never changes, so copies of a battle share it. An effect that changes the ground makes another."""

    def __init__(
        self, grounds: Sequence[Ground], banner: Hex = NOWHERE, overlays: Mapping[Hex, Ground] | None = None
    ) -> None:
        self.grounds, self.overlays, self.banner = tuple(grounds), overlays or {}, banner
        masks: dict[str, Mask] = defaultdict(int)
        for bit, id in zip(BIT, map(_id_of, grounds), strict=False):
            masks[id] += bit
        covered = sum([BIT[hex] for hex in self.overlays])
        patches = [Patch(mask & ~covered, grounds[LAST[mask.bit_length()]], None) for mask in masks.values()]
        self.patches = patches + [Patch(BIT[hex], grounds[hex], overlay) for hex, overlay in self.overlays.items()]
        by_cost, halts = [0] * 4, 0
        self.inside: Mask = sum(masks.values()) ^ masks.get(OUTSIDE, 0)
        self.hills: Mask = 0
        self.pits: Mask = 0
        self.powered: Mask = 0  # Where a unit gets tags, keywords, triggers or auras.
        self.influences = False  # Whether any ground does more than a hazard, whose triggers are about who is on it.
        # For an eye on low ground and for one on a hill, the hexes that hide what lies behind them.
        self._screens = [0, 0]
        for patch in self.patches:
            by_cost[patch.cost] |= (mask := patch.mask)
            self.hills |= mask * patch.ground.height
            self.pits |= mask * (patch.ground.pit and not patch.ground.cost)
            halts |= mask * patch.halts
            for layer in patch.layers:
                self.powered |= mask * layer.powered
                self.influences |= layer.influences
                for eye in range(layer.screens):
                    self._screens[eye] |= mask
        self.open: Mask = sum(by_cost[1:])
        self.step_costs = StepCosts(self.open, by_cost[2], by_cost[3], halts)
        self.other_step_costs: dict[object, StepCosts] = {}  # By the sheet of a unit with its own.
        self._in_range: dict[int, dict[Hex, Mask]] = defaultdict(dict)  # By reach, and then by origin.
        self._covered: dict[tuple[Mask, int], Mask] = {}

    def layers(self, hex: Hex) -> tuple[Ground, ...]:
        return (self.grounds[hex], self.overlays[hex]) if hex in self.overlays else (self.grounds[hex],)

    def has(self, hex: Hex | None, ground: str) -> bool:
        return hex is not None and any(each.id == ground for each in self.layers(hex))

    def cover(self, hex: Hex) -> int:
        return self.grounds[hex].cover + (self.overlays[hex].cover if hex in self.overlays else 0)

    def hidden(self, origin: Hex, radius: int) -> Mask:
        """The hexes that near which are out of sight. Units hide nothing, and whoever is seen can see back."""
        if radius < 2 or not (low := self._screens[0] & disc(origin, radius - 1)):
            return 0
        high = low & self._screens[1]
        if self.hills & BIT[origin]:
            return _behind(origin, radius, high)
        hidden = _behind(origin, radius, low)
        if high != low and (on_hills := hidden & self.hills):
            hidden ^= on_hills & ~_behind(origin, radius, high)
        return hidden

    def sees(self, one: Hex, other: Hex) -> bool:
        return not self.hidden(one, APART[one][other]) & BIT[other]

    def in_range(self, origin: Hex, reach: int) -> Mask:
        """What can be aimed at from there. From a hill, a ranged attack carries one hex further to lower ground."""
        mask = self._in_range[reach].get(origin)
        if mask is None:
            mask = disc(origin, reach)
            if reach > 1 and self.hills & BIT[origin]:
                mask = (mask | grown(mask) & ~self.hills) & ~self.hidden(origin, reach + 1)
            elif reach > 1:
                mask &= ~self.hidden(origin, reach)
            self._in_range[reach][origin] = mask = mask & self.inside
        return mask

    def covered(self, origins: Mask, reach: int) -> Mask:
        """What is in range from any of those hexes."""
        if reach == 1:
            return grown(origins)
        mask = self._covered.get((origins, reach))
        if mask is None:
            mask, known = 0, self._in_range[reach]
            for origin in hexes_in(origins):
                mask |= known.get(origin) or self.in_range(origin, reach)
            self._covered[origins, reach] = mask
        return mask


def _behind(origin: Hex, radius: int, screens: Mask) -> Mask:
    """A line that runs along an edge may pass on either side of it, so both sides must be screened."""
    left = right = 0
    lefts, rights = _shadows(origin, radius)
    while screens:
        screens ^= BIT[screen := LAST[screens.bit_length()]]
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
