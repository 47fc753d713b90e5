"""An army has breath for the road as it first was. Each cell that is added to it is one more on which it is weary.

Those cells are the last before the shrine, so a road that grows at the gate pays where the defence already stands.
"""

from shrinehold.core.grid import Cell
from shrinehold.siege.map.road import Road
from shrinehold.siege.state import State

WEARY = "weary"


def cells_added(state: State, road: Road) -> list[int]:
    """To each way."""
    return [max(0, len(way.trunk) - first) for way, first in zip(road.ways, state.first_roads, strict=True)]


def weary_cells(state: State, road: Road) -> list[Cell]:
    stretches = (way.trunk[-1 - added : -1] for way, added in zip(road.ways, cells_added(state, road), strict=True))
    return list(dict.fromkeys(cell for stretch in stretches for cell in stretch))
