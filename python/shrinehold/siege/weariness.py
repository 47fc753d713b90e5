"""A long march wears an army down: for each cell that the player has added to the road, part of every wave gives up."""

from shrinehold.siege.field import Field
from shrinehold.siege.road import Road

MOST = 50  # percent


def weariness(field: Field, road: Road) -> int:
    """The percent of each group from the gate that stays away, on that road."""
    added = max(0, len(road.trunk) - field.state.first_road)
    return min(MOST, added * field.difficulty.weariness)
