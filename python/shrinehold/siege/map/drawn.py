"""A map that an author has drawn as rows of characters."""

from collections.abc import Sequence

from shrinehold.core.grid import BLOCKED, Cell
from shrinehold.siege.map.land import GRID, GROUND_COSTS, TERRAINS, Land, Terrain

LANDMARKS = {"G": "gate", "S": "shrine", "K": "keep"}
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
TRACK_COST = 2  # Far below a made map's, so that the road follows a drawn loop and takes no short cut.


def marks_of(rows: Sequence[str]) -> dict[str, Cell]:
    """The last cell of each character."""
    return {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row.replace(" ", ""))}


def drawn_land(rows: Sequence[str]) -> Land:
    drawn, marks = dict(zip(GRID.cells, "".join(rows).replace(" ", ""), strict=True)), marks_of(rows)
    drawn |= dict.fromkeys(GRID.disc(marks["K"], 1.5), "K")
    costs = (TRACK_COST if mark in ON_THE_TRACK else GROUND_COSTS.get(LEGEND[mark], BLOCKED) for mark in drawn.values())
    ground = bytes(TERRAINS.index(LEGEND[mark]) for mark in drawn.values())
    river = tuple(cell for cell, mark in drawn.items() if mark in "wb")
    return Land(ground, bytes(costs), marks["S"], marks["K"], marks["G"], river)
