"""Where the world's hexes lie, in the units of its pictures."""

from itertools import pairwise

from godot import Rect2, Vector2
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.map.geography import Geography

WIDE, ROW = 86.6, 57.0
# Clockwise. Side n, which faces `Hexes.around`'s neighbour n, runs from corner n to the next.
CORNERS = tuple(Vector2(x * WIDE / 2, y * 19) for x, y in ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)))
STEPS = tuple(CORNERS[side] + CORNERS[(side + 1) % 6] for side in range(6))


def rounded(points: list[Vector2], times: int) -> list[Vector2]:
    """The line with its corners cut that many times. Its ends stay."""
    for _ in range(times):
        cut = (one.lerp(other, share) for one, other in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cut, points[-1]]
    return points


class Places:
    def __init__(self, world: Geography) -> None:
        self.world = world
        self.girth = world.width * WIDE if world.wraps else 0.0
        # A globe is drawn three times side by side, so that it has no edge wherever the camera is.
        self.copies = (-self.girth, 0.0, self.girth) if world.wraps else (0.0,)
        self._middles = [
            ((hex % world.width + hex // world.width % 2 / 2) * WIDE, hex // world.width * ROW)
            for hex in range(world.width * world.height)
        ]
        xs, ys = zip(*(self._middles[hex] for hex in world.land), strict=True)
        self.land = Rect2(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grow_individual(48, 70, 48, 62)

    def xy(self, hex: Hex) -> tuple[float, float]:
        return self._middles[hex]

    def of(self, hex: Hex) -> Vector2:
        return Vector2(*self._middles[hex])

    def near(self, point: Vector2, other: Vector2) -> Vector2:
        """On a globe, the copy of `point` that is nearest to `other`."""
        turns = round((other.x - point.x) / self.girth) if self.girth else 0
        return Vector2(point.x + turns * self.girth, point.y)

    def under(self, point: Vector2) -> Hex | None:
        world, top = self.world, int(point.y // ROW)
        cells = [(round(point.x / WIDE - row % 2 / 2), row) for row in (top, top + 1)]

        def distance(cell: tuple[int, int]) -> float:
            """As if the hexes were not squashed."""
            return ((cell[0] + cell[1] % 2 / 2) * WIDE - point.x) ** 2 + ((cell[1] * ROW - point.y) / 0.76) ** 2

        column, row = min(cells, key=distance)
        column = column % world.width if world.wraps else column
        return row * world.width + column if 0 <= column < world.width and 0 <= row < world.height else None

    def way(self, hexes: tuple[Hex, ...]) -> list[Vector2]:
        """Through their middles, with no leap where it crosses a globe's seam."""
        points = [self.of(hexes[0])]
        for hex in hexes[1:]:
            points.append(self.near(self.of(hex), points[-1]))
        return points
