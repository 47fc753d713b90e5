"""The map; and the river valley, which the seed makes: a keep in the west, and an old track that winds east."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Literal, get_args

from shrinehold.core.dice import Dice
from shrinehold.core.grid import BLOCKED, Cell, Grid, apart, within
from shrinehold.core.stored import StoredValue

GRID = Grid(32, 18)

Terrain = Literal["grass", "woods", "rock", "water", "bridge", "blight", "keep"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)

# What it costs the road to cross a cell. The old track is so cheap that the road keeps to it until it is blocked.
TRACK_COST = 10
GROUND_COSTS: dict[Terrain, int] = {"grass": 55, "blight": 55, "bridge": 40, "woods": 110}

# What a patch of a battle's terrain becomes here by its look, and how many percent of its share it takes.
PATCHES: dict[str, tuple[Terrain, int]] = {
    "water": ("water", 100),
    "shallows": ("water", 30),
    "rock": ("rock", 120),
    "hill": ("rock", 60),
    "woods": ("woods", 250),
    "brush": ("woods", 80),
}

# Rows between which the track winds. The rest lies under the HUD when the whole map is shown, and is mostly woods.
NORTH, SOUTH = 3, 12


class Front(StoredValue, frozen=True):
    """Where enemies come from."""

    keep: Cell
    gate: Cell


class Land(StoredValue, frozen=True):
    ground: bytes  # For each cell, its place in TERRAINS.
    costs: bytes
    shrine: Cell
    keep: Cell  # The middle of its three by three cells.
    first_gate: Cell
    river: tuple[Cell, ...]  # All running and standing water, bridges included.
    floor: str = "grass"  # How its open ground looks.
    others: tuple[Front, ...] = ()  # The keeps and gates after the first.

    def terrain(self, cell: Cell) -> Terrain:
        return TERRAINS[self.ground[GRID.index(cell)]]

    @property
    def keeps(self) -> list[Cell]:
        return [self.keep, *(each.keep for each in self.others)]

    @property
    def first_gates(self) -> list[Cell]:
        return [self.first_gate, *(each.gate for each in self.others)]

    @property
    def doors(self) -> list[Cell]:
        return [(x, y + 2) for x, y in self.keeps]

    @property
    def door(self) -> Cell:
        return self.doors[0]

    def by_water(self, cell: Cell) -> bool:
        return any(self.terrain(near) in ("water", "bridge") for near in GRID.disc(cell, 1.5))

    def in_court(self, cell: Cell) -> bool:
        """The cells round the shrine stay clear."""
        return within(cell, self.shrine, 1.5)


def make_land(dice: Dice, patches: Mapping[str, int] | None = None) -> Land:
    """`patches` has a terrain's percent of each look. Without it, there are a few copses."""
    keep, shrine = (2, dice.between(5, 7)), (28, dice.between(7, 8))
    bends, crossing = _bends(dice, (keep[0], keep[1] + 2), shrine)
    track = _track(bends)
    far_bridge = crossing[1] + dice.between(5, 7) * (1 if crossing[1] < 8 else -1)
    river = _river(dice, crossing, far_bridge)

    ground: dict[Cell, Terrain] = dict.fromkeys(GRID.cells, "grass")
    clear = {near for cell in track for near in GRID.disc(cell, 1.5)} | set(GRID.disc(shrine, 3))
    clear |= {near for cell in river if cell[1] == far_bridge for near in GRID.disc(cell, 2)}
    # The river is drawn with its corners worn off, so whatever stood on its bank would seem to stand in it.
    clear |= {near for cell in river for near in GRID.disc(cell, 1)}
    for cell in _woods(dice, copses=6 if patches is None else 0):
        ground[cell] = "grass" if cell in clear else "woods"
    for cell in GRID.disc(keep, 7):
        if apart(cell, keep) <= dice.between(28, 44):
            ground[cell] = "blight"
    for _ in range(9):
        cell = (dice.between(5, 30), dice.between(2, 14))
        if cell not in clear and all(ground[near] != "rock" for near in GRID.disc(cell, 2)):
            ground[cell] = "rock"
    if patches:
        spread_patches(dice, patches, ground, clear | {near for cell in river for near in GRID.disc(cell, 1.5)})
    for cell in river:
        ground[cell] = "bridge" if cell[1] in (crossing[1], far_bridge) else "water"
    for cell in GRID.disc(keep, 1.5):
        ground[cell] = "keep"

    costs = bytearray(
        GROUND_COSTS[each] + dice.below(12) if each in GROUND_COSTS else BLOCKED for each in ground.values()
    )
    for cell in track:
        costs[GRID.index(cell)] = TRACK_COST
    gate = next(cell for cell in track if cell[0] == crossing[0] - 3)
    return Land(bytes(map(TERRAINS.index, ground.values())), bytes(costs), shrine, keep, gate, tuple(river))


def spread_patches(
    dice: Dice, patches: Mapping[str, int], ground: dict[Cell, Terrain], clear: set[Cell], percent: int = 100
) -> None:
    """Each patch takes its share of the ground that the track and the river leave."""
    free = [cell for cell in GRID.cells if ground[cell] in ("grass", "woods") and cell not in clear]
    inland = [cell for cell in free if not GRID.on_rim(cell)]
    open_ground = sum(ground[cell] == "grass" for cell in inland)
    for patch, (terrain, weight) in PATCHES.items():
        left = open_ground * patches.get(patch, 0) * weight * percent // 100**3
        for middle in dice.shuffled(inland):
            if left <= 0:
                break
            for cell in GRID.disc(middle, dice.pick([1, 1.5])):
                if cell in inland and ground[cell] in ("grass", "woods") and (terrain == "water" or dice.below(5)):
                    left -= ground[cell] == "grass"
                    ground[cell] = terrain


def _bends(dice: Dice, door: Cell, shrine: Cell) -> tuple[list[Cell], Cell]:
    """Where the track turns, north and south by turns, and which of those bends crosses the river."""
    columns = [dice.between(6, 7), dice.between(11, 12), 16 + dice.below(2)]
    columns += dice.pick([[22, 26], [22, 26], [23]])
    north = dice.below(2)
    rows = [NORTH + dice.below(2) if (turn + north) % 2 else SOUTH - dice.below(2) for turn in range(len(columns))]
    rows[-1] = (rows[-1] * 2 + shrine[1]) // 3 if len(columns) == 5 else rows[-1]
    bends = list(zip(columns, rows, strict=True))
    # The track keeps level for a cell on each bank, where the river may wander.
    x, y = bends[2]
    return [door, (door[0] + 1, door[1]), *bends[:2], (x - 1, y), (x + 1, y), *bends[3:], shrine], (x, y)


def _track(bends: list[Cell]) -> list[Cell]:
    """Runs level through each bend, and steeply between them."""
    track = [bends[0]]
    for (x0, y0), (x1, y1) in pairwise(bends):
        climbs = x1 - x0 - 2
        for x in range(x0 + 1, x1 + 1):
            y = track[-1][1]
            track.append((x, y))
            goal = y1 if climbs < 1 or x >= x1 - 1 else y0 + (y1 - y0) * (x - x0) // (climbs + 1)
            while y != goal:
                y += 1 if goal > y else -1
                track.append((x, y))
    return track


def _river(dice: Dice, crossing: Cell, far_bridge: int) -> list[Cell]:
    """Meanders, but runs straight under its two bridges."""
    halves = []
    for rows in (range(crossing[1] - 1, -1, -1), range(crossing[1] + 1, GRID.height)):
        x, half, turned = crossing[0], [], False
        for y in rows:
            half.append((x, y))
            turned = not turned and min(abs(y - crossing[1]), abs(y - far_bridge)) > 1 and dice.below(3) > 0
            if turned:
                x += dice.pick([-1, 1]) if x == crossing[0] else crossing[0] - x
                half.append((x, y))
        halves.append(half)
    return [*reversed(halves[0]), crossing, *halves[1]]


def _woods(dice: Dice, copses: int) -> list[Cell]:
    """A ragged forest along the north and the south, and a few copses between."""
    woods: list[Cell] = []
    north, south = 2, 14
    for x in range(GRID.width):
        north = max(1, min(3, north + dice.between(-1, 1)))
        south = max(13, min(15, south + dice.between(-1, 1)))
        woods += [(x, y) for y in range(GRID.height) if y < north or y > south or x == GRID.width - 1]
    for _ in range(copses):
        copse = GRID.disc((dice.between(6, 30), dice.between(2, 14)), 1.5)
        woods += [cell for cell in copse if dice.below(4)]
    return woods
