"""A ring round each thing that a step points at, with an arrow, and a number if they are to be clicked in order."""

import math
from collections.abc import Sequence

from godot import HORIZONTAL_ALIGNMENT_CENTER, Control, PackedVector2Array, Rect2, StyleBox, Vector2, export, exposed
from scenes.settings.current import settings
from scenes.ui import clock
from scenes.ui.palette import GOLD, INK

ROOM = 5  # Between a thing and its ring.
LENGTH, BOB = 46, 5
GRAZE = 200  # The area that an arrow may cover without hiding anything.
# Pointing down, with its tip at the origin.
OUTLINE = ((0, 0), (-21, -22), (-12, -22), (-12, -LENGTH), (12, -LENGTH), (12, -22), (21, -22))


@exposed
class Arrows(Control):
    ring = export(StyleBox)

    _boxes: Sequence[Rect2 | None] = ()
    _tooltips: Sequence[Rect2] = ()
    _others: Sequence[Rect2] = ()
    _numbered = False
    _age = 0.0

    def point_at(self, boxes: Sequence[Rect2 | None], numbered: bool) -> None:
        self._boxes, self._numbered = boxes, numbered

    def _process(self, delta: float) -> None:
        self._age += 0 if settings.reduced_motion else clock.seconds(delta)
        self.queue_redraw()

    def keep_off(self, tooltips: Sequence[Rect2], others: Sequence[Rect2] = ()) -> None:
        """An arrow is left out rather than hide a tooltip. Of the `others` it hides as little as it can."""
        self._tooltips, self._others = tooltips, others

    def tips(self) -> list[tuple[Vector2, Vector2] | None]:
        """For each thing, where its arrow's tip is and which way it points; None if there is no room for one."""
        taken, tips = [box for box in self._boxes if box is not None], []
        for box in self._boxes:
            tips.append(tip := None if box is None else self._tip(box, taken))
            taken += [reach_of(*tip)] if tip else []
        return tips

    def _draw(self) -> None:
        for number, (box, arrow) in enumerate(zip(self._boxes, self.tips(), strict=True), 1):
            if box is not None and not self._hides_tooltip(box):
                self.draw_style_box(self.ring, box.grow(ROOM))
            if arrow:
                self._draw_arrow(*arrow, str(number) if self._numbered else "")

    def _tip(self, box: Rect2, taken: Sequence[Rect2]) -> tuple[Vector2, Vector2] | None:
        """From the side on which it hides least, and from above among equals. What is `taken` counts most."""
        screen, sides = Rect2(Vector2.ZERO, self.size), []
        for way in (Vector2.DOWN, Vector2.UP, Vector2.RIGHT, Vector2.LEFT):
            tip = box.get_center() - way * (box.size / 2 + Vector2.ONE * (ROOM + 3))
            tip = tip.clamp(Vector2.ONE * 24, self.size - Vector2.ONE * 24)
            if screen.encloses(reach := reach_of(tip, way)) and not self._hides_tooltip(reach):
                sides.append(((_hidden(reach, taken), _hidden(reach, self._others)), (tip, way)))
        return min(sides, key=lambda side: side[0])[1] if sides else None

    def _hides_tooltip(self, box: Rect2) -> bool:
        return any(tooltip.intersects(box) for tooltip in self._tooltips)

    def _draw_arrow(self, tip: Vector2, way: Vector2, number: str) -> None:
        tip -= way * BOB * (1 + math.sin(self._age * 5))
        corners = [tip + way.orthogonal() * x + way * y for x, y in OUTLINE]
        self.draw_colored_polygon(PackedVector2Array(corners), GOLD)
        self.draw_polyline(PackedVector2Array([*corners, *corners[:2]]), INK, 3, True)
        font, at = self.get_theme_font("font", "Heading"), tip - way * 27 + Vector2(-12, 7)
        self.draw_string(font, at, number, HORIZONTAL_ALIGNMENT_CENTER, 24, 20, INK)


def _hidden(reach: Rect2, boxes: Sequence[Rect2]) -> int:
    """In coarse steps, so that an arrow does not change sides as something under it sways."""
    return int(sum(reach.intersection(box).get_area() for box in boxes) // GRAZE)


def reach_of(tip: Vector2, way: Vector2) -> Rect2:
    """All that an arrow covers as it bobs."""
    side = way.orthogonal() * 22
    return Rect2(tip + side, Vector2.ZERO).expand(tip - side - way * (LENGTH + 2 * BOB))
