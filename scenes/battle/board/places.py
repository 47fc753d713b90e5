"""Where hexes lie on the board, in pixels from the corner of the first."""

from collections.abc import Collection, Iterator

from godot import Rect2, Vector2
from shrinehold.art.countries import lift
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import HEXES
from shrinehold.core.hexes import Hex

SCALE = 0.9  # Pixels for each unit of a drawing.
STRETCH = 1.12  # The rows lie further apart than the tiles are drawn, so that a figure fits between two.
WIDE, TALL = 86.6 * SCALE, 76 * SCALE * STRETCH
ROW = TALL * 0.75

# Clockwise. The edge that faces a hex's neighbour number n runs from corner n to corner n + 1.
CORNERS = [
    Vector2(x * WIDE / 2, y * TALL / 4) for x, y in ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))
]


def floor_of(hex: Hex) -> Vector2:
    column, row = HEXES.place(hex)
    return Vector2((column + 0.5 + row % 2 / 2) * WIDE, row * ROW + TALL / 2)


class Places:
    def __init__(self, field: Field) -> None:
        self.follow(field)
        middles = [floor_of(hex) for hex in self.shown] or [Vector2.ZERO]
        low, high = (Vector2(pick(at.x for at in middles), pick(at.y for at in middles)) for pick in (min, max))
        # What lies outside the field needs no room.
        self.bounds = Rect2(low, high - low).grow_individual(WIDE / 2, TALL / 2, WIDE / 2, TALL / 2)

    def follow(self, field: Field) -> None:
        grounds = field.grounds
        self._by_place = {HEXES.place(hex): hex for hex in HEXES.all if grounds[hex].look != "none"}
        self.shown = sorted(self._by_place.values(), key=lambda hex: HEXES.place(hex)[::-1])  # From back to front.
        self._tops = [
            floor_of(hex) - Vector2(0, lift(ground.look, ground.height) * SCALE * STRETCH)
            for hex, ground in enumerate(grounds)
        ]
        self._outlines: dict[tuple[Hex, float], list[Vector2]] = {}

    def of(self, hex: Hex) -> Vector2:
        """The middle of its top, where a unit stands."""
        return self._tops[hex]

    def under(self, point: Vector2) -> Hex | None:
        """Front to back, as a hill hides some of what lies behind it. Its cliff belongs to it."""
        nearest = int(point.y // ROW)
        for row in (nearest + 1, nearest, nearest - 1):
            if (hex := self._by_place.get((int((point.x / WIDE - row % 2 / 2) // 1), row))) is not None:
                top = self._tops[hex]
                half = TALL / 2 - abs(point.x - top.x) / WIDE * TALL / 2
                if top.y - half <= point.y <= floor_of(hex).y + half:
                    return hex
        return None

    def outline(self, hex: Hex, size: float = 1) -> list[Vector2]:
        if (hex, size) not in self._outlines:
            self._outlines[hex, size] = [self._tops[hex] + corner * size for corner in CORNERS]
        return self._outlines[hex, size]

    def border(self, hexes: Collection[Hex]) -> Iterator[Vector2]:
        """The two ends of each edge that has one of them on one side only."""
        for hex in hexes:
            for side, neighbour in enumerate(HEXES.around[hex]):
                if neighbour not in hexes:
                    yield from self.outline(hex)[side : side + 2]
