"""Where the trees, rocks and crystals stand."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from shrinehold.art.land.map import WET, Cell, Land, centre


def _numbered(name: str, *numbers: int) -> tuple[str, ...]:
    return tuple(f"{name}_{number}" for number in numbers)


VARIANTS = {
    "tree": _numbered("scenery/tree", 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6),
    "pine": _numbered("scenery/pine", 1, 1, 2, 2, 3, 4),
    "autumn": _numbered("wilds/autumn", 1, 2, 2, 3),
    "cactus": _numbered("scenery/cactus", 1, 2),
    "palm": ("scenery/palm_1", "scenery/acacia_1"),
    "willow": _numbered("scenery/willow", 1, 2),
    "snow_pine": _numbered("scenery/snow_pine", 1, 1, 2),
    "drift": ("scenery/drift_1",),
    "crag": _numbered("scenery/crag", 1, 1, 2),
    "dead_tree": _numbered("scenery/dead_tree", 1, 2, 3, 4),
    "rock": _numbered("scenery/rock", 1, 2, 3, 4),
    "peak": _numbered("wilds/peak", 1, 2, 3),
    "mesa": _numbered("scenery/mesa", 1, 2),
    "crystal": _numbered("scenery/crystal", 1, 2, 3),
    "bush": _numbered("scenery/bush", 1, 1, 2),
    "toadstool": ("scenery/toadstool_1", "scenery/bush_1"),
    "reeds": ("scenery/reeds_1",),
}
"""The drawings of each kind; one that is repeated is picked more often."""

_Spot = tuple[str, float, float, float]
"""A kind, how far from the cell's centre it stands, and its scale."""


class Placement(NamedTuple):
    name: str
    x: float
    y: float
    scale: float
    mirrored: bool
    cell: Cell
    """Hide it when the road or a building takes this cell, which may lie beyond the map."""


@lru_cache(maxsize=4)
def scenery(land: Land) -> Sequence[Placement]:
    """Back to front. Within the map, only woods and rock hold anything that could be taken for an obstacle."""
    dice, placements, last = land.dice("scenery"), [], ""
    for cell in land.cells():
        x, y = centre(cell)
        for kind, dx, dy, scale in _spots(land, cell, dice):
            names = VARIANTS[kind]
            last = dice.choice([name for name in names if name != last] or names)
            at = round(x + dx + dice.uniform(-9, 9), 1), round(y + dy + dice.uniform(-7, 7), 1)
            placements.append(
                Placement(last, *at, round(scale * dice.uniform(0.88, 1.1), 2), dice.random() < 0.3, cell)
            )
    return sorted(placements, key=lambda placement: placement.y)


def _spots(land: Land, cell: Cell, dice: random.Random) -> Iterator[_Spot]:
    x, y = cell
    terrain, side = land.at(cell), dice.choice((-1, 1))
    # The two kinds of tree grow in stands, with a few strays.
    stand = math.sin(x * 0.43 + land.seed % 7) + math.sin(y * 0.52 + x * 0.13 + land.seed % 5)
    tree = land.look.trees[stand + dice.uniform(-0.6, 0.6) <= 0]
    if terrain == "woods" and land.blight_around(cell) >= 2:
        tree = "dead_tree"
    if terrain == "rock":
        yield from _rocks(land, cell, dice)
    elif terrain == "woods" and land.holds(cell):
        if dice.random() >= land.look.sparse:
            yield tree, 15 * side, 2, 0.85
        yield tree, -15 * side, 26, 0.92
    elif land.holds(cell):
        if terrain == "blight" and dice.random() < 0.16:
            yield "crystal", 22 * side, 22, 0.7
        elif terrain == "grass" and land.at((x + side, y)) == "water" and dice.random() < 0.4:
            yield "reeds", 24 * side, 14, 1
    elif terrain == "blight":
        yield "crystal" if dice.random() < 0.12 else "dead_tree", dice.uniform(-34, 26), 40 * dice.random(), 1.15
    elif terrain not in WET and (_clearing(land, cell) or dice.random() < land.look.sparse):
        if dice.random() < 0.7:
            yield dice.choice((land.look.bush, land.look.bush, "rock")), 16 * side, -6, 1
    elif terrain not in WET:
        # Along the southern edge the forest keeps low, so that it hides nothing on the map.
        southern = land.holds((x, y - 1)) and land.at((x, y - 1)) != "woods"
        shy = 16 * ((land.at((x - 1, y)) in WET) - (land.at((x + 1, y)) in WET))
        yield ("bush", -18, -4, 1.2) if southern else (tree, shy - 20 + 8 * side, dice.uniform(-24, 0), 1.2)
        yield tree, shy + 20 + 8 * side, 38 if southern else 26, 0.9 if southern else 1.25


def _rocks(land: Land, cell: Cell, dice: random.Random) -> Iterator[_Spot]:
    """In a mass of them they differ in size and stand out of line. A tall one would hide open ground to its north."""
    x, y = cell
    kind, size = land.look.rock, 0.8 if land.look.rock == "peak" else 1.1
    if land.at((x, y - 1)) not in ("rock", "woods"):
        yield ("rock", 0, 14, 1.3) if kind == "peak" else (kind, 0, 18, size)
    elif not all(land.at((x + dx, y + dy)) == "rock" for dx, dy in ((-1, 0), (1, 0), (0, 1))):
        yield kind, dice.uniform(-10, 10), dice.uniform(4, 24), size * dice.uniform(0.8, 1.25)
    elif (x + y) % 2:
        yield kind, dice.uniform(-24, 24), dice.uniform(10, 44), size * dice.uniform(1.4, 2)


def _clearing(land: Land, cell: Cell) -> bool:
    """Bays in the forest around the map, which would otherwise stand in four straight walls."""
    x, y = cell
    if land.nearest(x, y) == "woods":
        return False
    out = max(-x, x - land.width + 1, -y, y - land.height + 1)
    return out < 0.9 + 1.1 * math.sin((x + y) * 0.61 + land.seed % 11) + 0.6 * math.sin((x - y) * 1.3)
