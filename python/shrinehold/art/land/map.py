"""The plain facts of a map, carried on past its edge for a camera that pans."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from shrinehold.art.geometry import Box, Point
from shrinehold.art.land.floors import FLOORS, Floor
from shrinehold.art.picture import CELL

Cell = tuple[int, int]

MARGIN = 5
"""How many cells of country are drawn beyond each edge."""
WET = ("water", "bridge")
BLIGHTED = ("blight", "keep")


def centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


@dataclass(frozen=True, slots=True)
class Land:
    rows: Sequence[Sequence[str]]
    """`rows[y][x]` is `grass`, `woods`, `rock`, `water`, `bridge`, `blight` or `keep`."""
    seed: int
    margin: int = MARGIN
    floor: str = "grass"
    """A key of `FLOORS`. Any other is drawn as grass."""

    def __post_init__(self) -> None:
        """So that it can be the key of what has been drawn from it."""
        object.__setattr__(self, "rows", tuple(map(tuple, self.rows)))

    @property
    def look(self) -> Floor:
        return FLOORS.get(self.floor, FLOORS["grass"])

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width * CELL, self.height * CELL).grown(self.margin * CELL)

    def dice(self, purpose: str) -> random.Random:
        """Each part of the picture has its own dice, so that a change to one leaves the others as they were."""
        return random.Random(f"{self.seed} {purpose}")

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self, beyond: int = 0) -> Iterator[Cell]:
        reach = self.margin + beyond
        return ((x, y) for y in range(-reach, self.height + reach) for x in range(-reach, self.width + reach))

    def at(self, cell: Cell) -> str:
        """Past the edge, rivers wind on, blight spreads, and all else is forest."""
        x, y = cell
        if self.holds(cell):
            return self.rows[y][x]
        out = max(-y, y - self.height + 1, 0)
        if self.nearest(x + out // 3 * (1 if y < 0 else -1), y) in WET:
            return "water"
        spread = max(-x, x - self.width + 1, 0) * 2 // 3
        return "blight" if any(self.nearest(x, y + dy) in BLIGHTED for dy in range(-spread, spread + 1)) else "woods"

    def blight_around(self, cell: Cell) -> int:
        """How many of the nine cells about this one are blighted."""
        return sum(self.at((cell[0] + dx, cell[1] + dy)) in BLIGHTED for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    def under(self, point: Point) -> str:
        return self.at((int(point[0] // CELL), int(point[1] // CELL)))

    def nearest(self, x: int, y: int) -> str:
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]
