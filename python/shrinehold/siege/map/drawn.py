"""A map that an author has drawn as rows of characters."""

from collections.abc import Sequence

from shrinehold.core.grid import BLOCKED, Cell, apart
from shrinehold.siege.map.land import GRID, GROUND_COSTS, TERRAINS, Front, Land, Terrain

LEGEND: dict[str, Terrain] = {
    ".": "grass",
    "r": "grass",
    "t": "woods",
    "o": "rock",
    "w": "water",
    "b": "bridge",
    "x": "blight",
    "G": "grass",
    "S": "grass",
    "K": "keep",
}
ON_THE_TRACK = "rGS"
DRAWN_TRACK_COST = 2  # Far below a made map's, so that the road follows a drawn loop and takes no short cut.


def marked(rows: Sequence[str], mark: str) -> list[Cell]:
    """In reading order."""
    return [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row.replace(" ", "")) if each == mark]


def fronts_of(rows: Sequence[str]) -> list[Front]:
    """Each gate has the nearest keep that is left."""
    keeps, fronts = marked(rows, "K"), []
    for gate in marked(rows, "G"):
        fronts.append(Front(min(keeps, key=lambda keep: apart(keep, gate)), gate))
        keeps.remove(fronts[-1].keep)
    return fronts


def drawn_land(rows: Sequence[str]) -> Land:
    drawn, (first, *others) = dict(zip(GRID.cells, "".join(rows).replace(" ", ""), strict=True)), fronts_of(rows)
    drawn |= {cell: "K" for keep in marked(rows, "K") for cell in GRID.disc(keep, 1.5)}
    costs = (
        DRAWN_TRACK_COST if mark in ON_THE_TRACK else GROUND_COSTS.get(LEGEND[mark], BLOCKED) for mark in drawn.values()
    )
    ground = bytes(TERRAINS.index(LEGEND[mark]) for mark in drawn.values())
    river = tuple(cell for cell, mark in drawn.items() if mark in "wb")
    return Land(ground, bytes(costs), marked(rows, "S")[0], first.keep, first.gate, river, others=tuple(others))
