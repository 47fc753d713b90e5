"""A long march wears an army down: part of every wave gives up, and the rest walk slower.

Fewer enemies alone would mean nothing to traps and blasts, which hit all who are there.
"""

from shrinehold.siege.field import Field
from shrinehold.siege.road import Road

MOST = 50  # percent


def weariness(field: Field, road: Road) -> int:
    """The percent of each group from the gate that stays away, on that road."""
    added = max(0, len(road.trunk) - field.state.first_road)
    return min(MOST, added * field.difficulty.weariness)


def slowness(weariness: int) -> int:
    """The percent of its speed that every enemy loses."""
    return weariness // 2
