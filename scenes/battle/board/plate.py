"""A unit's health, statuses and charged reaction. They keep to the gap between the two heads in front of it."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Node2D, Rect2, Texture2D, Vector2, exposed
from scenes.battle.board.lettering import draw_icon, draw_words
from scenes.ui.cutouts import SIDES, emblem
from scenes.ui.health_bar import draw_health
from scenes.ui.palette import INK, MUTED, PAPER, WHITE, colour
from shrinehold.battle.state import NEUTRAL

ICON, MOST_ICONS = 15, 4
BADGE, REACTION = Vector2(-11, 2), Vector2(19, -11)
BAR = Rect2(-3, 0, 23, 5)
CORNERS = [Vector2(0, -9.5).rotated(turn * 1.0472) for turn in range(7)]


class Health(NamedTuple):
    side: int
    now: int
    full: int
    after: int  # The action that is being considered.


@exposed
class Plate(Node2D):
    health: Health | None = None
    _growth = 1.0
    # They are held here, as the canvas does not keep what it draws alive.
    _icons: Sequence[Texture2D] = ()
    _reaction: Texture2D | None = None

    def keep_legible(self, growth: float) -> None:
        """On a field that is shown small, the number is drawn that much larger."""
        if growth != self._growth:
            self._growth = growth
            self.queue_redraw()

    def show_health(self, health: Health | None) -> None:
        if health != self.health:
            self.health = health
            self.queue_redraw()

    def show_badges(self, statuses: Sequence[str], reaction: str | None) -> None:
        """`statuses` are addresses."""
        self._icons = [emblem(each, ICON) for each in list(dict.fromkeys(statuses))[:MOST_ICONS]]
        self._reaction = emblem(reaction, ICON) if reaction else None
        self.queue_redraw()

    def _draw(self) -> None:
        if not (self.health and self.health.now):
            return
        side, now, full, after = self.health
        draw_health(self, BAR, side, now, full, after)
        for place, picture in enumerate(self._icons):
            draw_icon(self, picture, Vector2((place - (len(self._icons) - 1) / 2) * 12 + 5, 16), ICON)
        if self._reaction:
            self.draw_circle(REACTION, 8, INK, antialiased=True)
            self.draw_circle(REACTION, 6.8, PAPER, antialiased=True)
            draw_icon(self, self._reaction, REACTION, ICON - 2)
        middle, width = (BADGE, 1.0) if now < 100 else (BADGE - Vector2(3, 0), 1.3)
        self.draw_set_transform(middle, 0, Vector2(width, 1) * self._growth)
        paint = MUTED if side == NEUTRAL else colour(SIDES[side]).darkened(0.15)
        if side:
            self.draw_polyline(CORNERS, INK, 4, True)
            self.draw_colored_polygon(CORNERS[:6], PAPER)  # Light where a friend's is dark, so that it tells in grey.
            self.draw_polyline(CORNERS, paint, 1.6, True)
        else:
            self.draw_circle(Vector2.ZERO, 10, INK, antialiased=True)
            self.draw_circle(Vector2.ZERO, 8.5, paint, antialiased=True)
        self.draw_set_transform(middle, 0, Vector2.ONE * self._growth)
        draw_words(self, Vector2.ZERO, str(now), 12, INK if side else WHITE)
