"""Enemies tire on a long road: each cell that the player has added to it slows them."""

from shrinehold.siege.field import Field
from shrinehold.siege.road import Road

MOST = 50  # percent


def weariness(field: Field, road: Road) -> int:
    """The percent of their speed that enemies lose on that road."""
    added = max(0, len(road.trunk) - field.state.first_road)
    return min(MOST, added * field.difficulty.weariness)
