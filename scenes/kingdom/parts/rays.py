"""Rays of light that turn slowly behind the picture of a great occasion."""

import math

from godot import Color, Control, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui import clock
from scenes.ui.palette import BAD, GOLD

RAYS, TURNING = 14, 0.18


@exposed
class Rays(Control):
    _paint, _turn = GOLD, 0.0

    def present(self, shown: bool, grim: bool) -> None:
        self.visible, self._paint = shown, BAD if grim else GOLD
        self.queue_redraw()

    def _process(self, delta: float) -> None:
        if self.is_visible_in_tree() and not settings.reduced_motion:
            self._turn += TURNING * clock.seconds(delta)
            self.queue_redraw()

    def _draw(self) -> None:
        middle, fading = self.size / 2, [Color(self._paint, alpha) for alpha in (0.8, 0, 0)]
        for ray in range(RAYS):
            angles = (self._turn + math.tau * (ray + share) / RAYS for share in (0, 0.55))
            ends = [middle + Vector2(math.cos(each), math.sin(each)) * middle * Vector2(1, 1.25) for each in angles]
            self.draw_primitive([middle, *ends], fading, [])
