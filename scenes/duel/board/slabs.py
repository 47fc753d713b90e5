"""The board's measures, and its floor: the frame, the tiles and the darkness."""

from collections.abc import Sequence

from godot import CanvasItem, Color, Node2D, Rect2, Vector2, exposed
from scenes.content.shelf import shelf
from scenes.duel import drawing
from scenes.ui.palette import WHITE, colour
from shrinehold.core.grid import Cell
from shrinehold.duel.board.compass import grid_of
from shrinehold.duel.definitions.constants import rules_of
from shrinehold.duel.definitions.terms import UNSEEN

SLAB = Vector2(94, 60)
FEET = Vector2(0, 17)  # Where a figure stands, from its slab's centre.
FIGURE = 0.62
RIM, SIDE = 15, 26
MIDDLE = "duel/middle"
WORN = ("duel/cracked_slab", "duel/worn_slab")  # Two plain tiles in three are one of these.


def centre(cell: Cell) -> Vector2:
    return Vector2(cell[0] + 0.5, cell[1] + 0.5) * SLAB


def box(cell: Cell, inset: float = 3) -> Rect2:
    return Rect2(Vector2(*cell) * SLAB, SLAB).grow(-inset)


def draw_tile(item: CanvasItem, tile: str, cell: Cell, tint: Color = WHITE) -> None:
    """A picture of another shape than a slab, such as an author's photo, lies on a plain one."""
    picture = drawing.picture_of(f"tiles/{tile}")
    if (
        abs(picture.width - SLAB.x) < SLAB.x / 8
        and abs(picture.anchor[0] - picture.width / 2) < 4 < picture.height - picture.anchor[1]
    ):
        drawing.stamp(item, picture, centre(cell), 1, tint)
    else:
        drawing.stamp(item, WORN[0], centre(cell), 1, tint)
        drawing.fit(item, picture, box(cell, 5), tint)


@exposed
class Slabs(Node2D):
    size = 0
    tiles: list[str] = []

    def lay(self, size: int, tiles: Sequence[str]) -> None:
        if list(tiles) != self.tiles:
            self.size, self.tiles = size, list(tiles)
            self.queue_redraw()

    def change(self, cell: Cell, tile: str) -> None:
        self.tiles[grid_of(self.size).index(cell)] = tile
        self.queue_redraw()

    def _draw(self) -> None:
        if not self.size:
            return
        self._frame()
        plain = rules_of(shelf.content).plain_tile
        laid = list(zip(grid_of(self.size).cells, self.tiles, strict=True))
        for cell, tile in laid:
            if tile == UNSEEN:
                self.draw_style_box(drawing.rounded_box("#171328", 1), box(cell, 1.5))
            elif tile == plain and cell == (self.size // 2,) * 2:
                drawing.stamp(self, MIDDLE, centre(cell))
            elif tile == plain and (wear := (cell[0] * 5 + cell[1] * 7 + cell[0] * cell[1]) % 3):
                drawing.stamp(self, WORN[wear - 1], centre(cell))
            else:
                draw_tile(self, tile, cell)
        self.draw_style_box(drawing.rounded_box("ink", 0, "brass", 2), box((self.size // 2, self.size // 2), 0))
        for cell, tile in laid:
            if tile == UNSEEN:
                drift = Vector2((cell[0] * 37 + cell[1] * 17) % 31 - 15, (cell[0] * 13 + cell[1] * 29) % 19 - 9)
                self.draw_set_transform(centre(cell) + drift, 0, Vector2(1.6, 0.85))
                drawing.stamp(self, "effects/glow", Vector2.ZERO, 1, Color(0.45, 0.45, 0.7, 0.3))

    def _frame(self) -> None:
        top = Rect2(Vector2.ZERO, SLAB * self.size).grow(RIM)
        self.draw_style_box(drawing.rounded_box("ink", 0.35, corner=20), top.grow_individual(8, -8, 8, SIDE + 12))
        self.draw_style_box(drawing.rounded_box("#4b4474", 1, "ink", 3, 14), top.grow_individual(0, 0, 0, SIDE))
        self.draw_style_box(drawing.rounded_box("#776f9e", 1, "ink", 3, 14), top)
        self.draw_style_box(drawing.rounded_box("ink", 0, "#9c95c2", 2, 11), top.grow(-3))
        for step in range(2 * self.size + 1):
            x, y = step * SLAB.x / 2, step * SLAB.y / 2
            joints = [Vector2(x, 5 - RIM), Vector2(x, top.end.y - 5), Vector2(5 - RIM, y), Vector2(top.end.x - 5, y)]
            self.draw_multiline(joints, colour("#5a5384"), 1.5)
            self.draw_line(Vector2(x, top.end.y), Vector2(x, top.end.y + SIDE - 3), colour("#332d56"), 2)
        self.draw_style_box(drawing.rounded_box("#2c2542", 1), top.grow(3 - RIM))
