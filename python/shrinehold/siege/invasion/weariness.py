"""A long march wears an army down: part of every wave gives up, and the rest walk slower.

Fewer enemies alone would mean nothing to traps and blasts, which hit all who are there.
"""

from shrinehold.siege.map.road import Road
from shrinehold.siege.world import SiegeWorld


def weariness(world: SiegeWorld, road: Road) -> int:
    """The percent of each group from the gate that stays away, on that road."""
    added = max(0, len(road.trunk) - world.state.first_road)
    return min(world.rules.most_weariness, added * world.difficulty.weariness)


def slowness(weariness: int) -> int:
    """The percent of its speed that every enemy loses."""
    return weariness // 2
