"""The land that the player has claimed, and the gate that it pushes back."""

from collections.abc import Iterable, Sequence

from shrinehold.core.grid import BLOCKED, Cell
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.road import Road

UNCLAIMED = bytes(len(GRID.cells))


def claim(influence: bytes, centres: Iterable[Cell], radius: float) -> bytes:
    """Influence is one byte for each cell: 1 where it is claimed. The rim never is."""
    wider = bytearray(influence)
    for centre in centres:
        for cell in GRID.disc(centre, radius):
            wider[GRID.index(cell)] = 1
    for cell in GRID.rim:
        wider[GRID.index(cell)] = 0
    return bytes(wider)


def claimed(influence: bytes) -> list[Cell]:
    return [cell for cell, owned in zip(GRID.cells, influence, strict=True) if owned]


def border(influence: bytes) -> list[Cell]:
    return [cell for cell in claimed(influence) if not all(influence[each] for each in GRID.beside[GRID.index(cell)])]


def pushed_gate(road: Road, influence: bytes, costs: Sequence[int]) -> Cell:
    """Where the gate stands: on the nearest cell by road that is outside the influence and open to the rim."""
    outside = [BLOCKED if owned else cost for cost, owned in zip(costs, influence, strict=True)]
    open_to_rim = GRID.flood(outside, GRID.rim)
    # It gives way backwards, never along its own road, which would bring it nearer the shrine.
    backwards = list(costs)
    for cell in road.trunk[1:]:
        backwards[GRID.index(cell)] = BLOCKED
    walk = next(GRID.walks(backwards, road.gate, open_to_rim.__getitem__), None)
    return (walk or next(GRID.walks(costs, road.gate, open_to_rim.__getitem__)))[-1]
