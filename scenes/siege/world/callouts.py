"""Words and numbers that rise from the map. They keep their size on screen at any zoom."""

from typing import NamedTuple

from godot import Color, Control, Rect2, Vector2, exposed
from scenes.siege.world.camera import Camera
from scenes.siege.world.units import Point
from scenes.ui.palette import INK, WHITE, colour
from scenes.ui.pictures import icon

LIFE, RISE = 1.0, 26
MOST = 14
ROOM = (90, 34)  # In units. A second callout this near to a young one would only make both unreadable.


class Callout(NamedTuple):
    words: str
    at: Point
    paint: Color
    icon: str | None
    size: int
    born: float
    life: float


@exposed
class Callouts(Control):
    def open(self, camera: Camera) -> None:
        self._camera, self._font = camera, self.get_theme_font("font", "Heading")
        self.shown: list[Callout] = []
        self._now = 0.0

    def say(self, words: str, at: Point, paint: str, icon: str | None = None, urgent: bool = False) -> None:
        """An urgent one is larger, stays longer, and takes the place of others."""
        if len(self.shown) >= MOST and not urgent:
            return
        near = [each for each in self.shown if all(abs(each.at[axis] - at[axis]) < ROOM[axis] for axis in (0, 1))]
        if urgent:
            self.shown = [each for each in self.shown if each not in near]
        elif any(self._now - each.born < each.life * 0.6 for each in near):
            return
        self.shown.append(Callout(words, at, colour(paint), icon, 19 if urgent else 14, self._now, LIFE * (1 + urgent)))

    def advance(self, seconds: float) -> None:
        self._now += seconds
        if self.shown:
            self.shown = [each for each in self.shown if self._now - each.born < each.life]
            self.queue_redraw()

    def _draw(self) -> None:
        for words, at, paint, picture, size, born, life in self.shown:
            age = (self._now - born) / life
            alpha, side = 1 - age**4, size + 5 if picture else 0
            width = self._font.get_string_size(words, font_size=size).x + side
            start = self._camera.to_screen(at) - Vector2(width / 2 - side, RISE * (1 - (1 - age) ** 2))
            start.x = max(side + 4, min(start.x, self.size.x - width + side - 4))
            if picture:
                box = Rect2(start.x - side - 2, start.y - size - 1, side, side)
                self.draw_texture_rect(icon(picture), box, False, Color(WHITE, alpha))
            self.draw_string_outline(self._font, start, words, font_size=size, size=7, modulate=Color(INK, alpha))
            self.draw_string(self._font, start, words, font_size=size, modulate=Color(paint, alpha))
