"""A bar of health, with what is about to be lost hatched and what is about to be healed in green."""

from godot import CanvasItem, Color, Control, Rect2, Vector2, exposed
from scenes.ui.cutouts import SIDES
from scenes.ui.palette import GOLD, GOOD, INK, WHITE, colour


def draw_health(on: CanvasItem, box: Rect2, side: int, health: int, full: int, after: int) -> None:
    def part(start: int, end: int) -> Rect2:
        return Rect2(
            box.position.x + box.size.x * start / full, box.position.y, box.size.x * (end - start) / full, box.size.y
        )

    on.draw_rect(box.grow(2), INK)
    on.draw_rect(box, colour("#453e66"))
    kept = part(0, min(health, after))
    on.draw_rect(kept, colour(SIDES[side]).lightened(0.15))
    on.draw_rect(Rect2(kept.position, Vector2(kept.size.x, kept.size.y * 0.35)), Color(WHITE, 0.3))
    if after > health:
        on.draw_rect(part(health, after), GOOD)
    elif after < health:
        on.draw_rect(lost := part(after, health), WHITE)
        for x in range(int(lost.position.x) + 1, int(lost.end.x) - 1, 4):
            on.draw_line(Vector2(x, lost.end.y), Vector2(min(x + 3, lost.end.x), lost.position.y), INK, 1.2)


@exposed
class HealthBar(Control):
    _shown = (0, 1, 1, 1)
    _marks: tuple[float, ...] = ()

    def present(self, side: int, health: int, full: int, after: int, marks: tuple[float, ...] = ()) -> None:
        """`marks` are shares of the whole, at each of which something happens."""
        self._shown, self._marks = (side, health, full, after), marks
        self.queue_redraw()

    def _draw(self) -> None:
        draw_health(self, Rect2(Vector2.ZERO, self.size).grow(-2), *self._shown)
        for x in (2 + (self.size.x - 4) * share for share in self._marks):
            self.draw_line(Vector2(x, -2), Vector2(x, self.size.y + 2), INK, 5)
            self.draw_line(Vector2(x, -1), Vector2(x, self.size.y + 1), GOLD, 2)
