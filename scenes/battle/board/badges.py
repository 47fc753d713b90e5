"""A unit's statuses and its charged reaction. They are part of its figure, so they hide no face in front of it."""

from collections.abc import Sequence

from godot import Node2D, Rect2, Texture2D, Vector2, exposed
from scenes.ui.cutouts import emblem
from scenes.ui.palette import INK, PAPER

SIZE = Vector2(16, 16)
REACTION = Vector2(25, -9)


@exposed
class Badges(Node2D):
    # They are held here, as the canvas does not keep what it draws alive.
    _icons: Sequence[Texture2D] = ()
    _reaction: Texture2D | None = None

    def present(self, statuses: Sequence[str], reaction: str | None) -> None:
        """`statuses` are addresses."""
        self._icons = [emblem(each, SIZE.y) for each in list(dict.fromkeys(statuses))[:4]]
        self._reaction = emblem(reaction, SIZE.y) if reaction else None
        self.queue_redraw()

    def _draw(self) -> None:
        for place, picture in enumerate(self._icons):
            self.draw_texture_rect(picture, Rect2(Vector2(-35, -20 - 14 * place), SIZE), False)
        if self._reaction:
            self.draw_circle(REACTION, 10, INK, antialiased=True)
            self.draw_circle(REACTION, 8.5, PAPER, antialiased=True)
            self.draw_texture_rect(self._reaction, Rect2(REACTION - SIZE / 2, SIZE), False)
