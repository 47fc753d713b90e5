"""A ring round each thing that a step points at, with an arrow, and a number if they are to be clicked in order."""

import math
from collections.abc import Sequence

from godot import HORIZONTAL_ALIGNMENT_CENTER, Control, PackedVector2Array, Rect2, StyleBox, Vector2, export, exposed
from scenes.settings.current import settings
from scenes.ui import clock
from scenes.ui.palette import GOLD, INK

ROOM = 5  # Between a thing and its ring.
LENGTH, BOB = 46, 5
# Pointing down, with its tip at the origin.
OUTLINE = ((0, 0), (-21, -22), (-12, -22), (-12, -LENGTH), (12, -LENGTH), (12, -22), (21, -22))


@exposed
class Arrows(Control):
    ring = export(StyleBox)

    _boxes: Sequence[Rect2 | None] = ()
    _numbered = False
    _age = 0.0

    def point_at(self, boxes: Sequence[Rect2 | None], numbered: bool) -> None:
        self._boxes, self._numbered = boxes, numbered

    def _process(self, delta: float) -> None:
        self._age += 0 if settings.reduced_motion else clock.seconds(delta)
        self.queue_redraw()

    def _draw(self) -> None:
        for number, box in enumerate(self._boxes, 1):
            if box is not None:
                self.draw_style_box(self.ring, box.grow(ROOM))
                self._draw_arrow(box, str(number) if self._numbered else "")

    def _draw_arrow(self, box: Rect2, number: str) -> None:
        down = 1 if box.position.y > LENGTH + 2 * (ROOM + BOB) else -1
        gap = ROOM + 3 + BOB * (1 + math.sin(self._age * 5))
        tip = Vector2(box.get_center().x, box.position.y - gap if down > 0 else box.end.y + gap)
        tip = tip.clamp(Vector2.ONE * 24, self.size - Vector2.ONE * 24)
        corners = [tip + Vector2(x, y * down) for x, y in OUTLINE]
        self.draw_colored_polygon(PackedVector2Array(corners), GOLD)
        self.draw_polyline(PackedVector2Array([*corners, *corners[:2]]), INK, 3, True)
        font, at = self.get_theme_font("font", "Heading"), tip + Vector2(-12, 7 - 27 * down)
        self.draw_string(font, at, number, HORIZONTAL_ALIGNMENT_CENTER, 24, 20, INK)
