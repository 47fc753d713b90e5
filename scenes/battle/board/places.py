"""Where hexes lie on the board, in pixels from its middle."""

from collections.abc import Collection, Iterator

from godot import Rect2, Vector2
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import HEXES
from shrinehold.core.hexes import Hex

SCALE = 0.9  # Pixels for each unit of a drawing.
WIDE, TALL = 86.6 * SCALE, 76 * SCALE
ROW = TALL * 0.75
HILL = 14 * SCALE
HALF_SIZE = Vector2((HEXES.width + 0.5) * WIDE / 2, ((HEXES.height - 1) * ROW + TALL) / 2)

# Clockwise. The edge that faces a hex's neighbour number n runs from corner n to corner n + 1.
CORNERS = [
    Vector2(x * WIDE / 2, y * TALL / 4) for x, y in ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))
]


def floor_of(hex: Hex) -> Vector2:
    column, row = HEXES.place(hex)
    return Vector2((column + 0.5 + row % 2 / 2) * WIDE, row * ROW + TALL / 2) - HALF_SIZE


class Places:
    def __init__(self, field: Field) -> None:
        self.follow(field)
        middles = [floor_of(hex) for hex, ground in enumerate(field.grounds) if ground.look != "none"] or [Vector2.ZERO]
        low, high = (Vector2(pick(at.x for at in middles), pick(at.y for at in middles)) for pick in (min, max))
        # What a scenario leaves outside its field needs no room.
        self.bounds = Rect2(low, high - low).grow_individual(WIDE / 2, TALL / 2, WIDE / 2, TALL / 2)

    def follow(self, field: Field) -> None:
        self._shown = [hex for hex in HEXES.all if field.grounds[hex].look != "none"]
        self._tops = [floor_of(hex) - Vector2(0, HILL * ground.height) for hex, ground in enumerate(field.grounds)]

    def of(self, hex: Hex) -> Vector2:
        """The middle of its top, where a unit stands."""
        return self._tops[hex]

    def under(self, point: Vector2) -> Hex | None:
        """Front to back, as a hill hides some of what lies behind it. Its cliff belongs to it."""
        for hex in reversed(self._shown):
            top = self._tops[hex]
            if (across := abs(point.x - top.x)) <= WIDE / 2:
                half = TALL / 2 - across / WIDE * TALL / 2
                if top.y - half <= point.y <= floor_of(hex).y + half:
                    return hex
        return None

    def outline(self, hex: Hex, size: float = 1) -> list[Vector2]:
        return [self._tops[hex] + corner * size for corner in CORNERS]

    def border(self, hexes: Collection[Hex]) -> Iterator[tuple[Vector2, Vector2]]:
        for hex in hexes:
            for side, neighbour in enumerate(HEXES.around[hex]):
                if neighbour not in hexes:
                    yield self._tops[hex] + CORNERS[side], self._tops[hex] + CORNERS[side + 1]
