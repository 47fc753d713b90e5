"""The marks that follow the mouse: the hex under it, what a click would hit, and whom it could."""

from godot import Color, Node2D, exposed
from scenes.battle.board.places import Places
from scenes.battle.pointing import Pointing
from scenes.ui.palette import GOLD, INK, WHITE, colour
from shrinehold.core.hexes import Hex

AREA, HOSTILE, HELPFUL = colour("fire", 0.5), colour("#ffb09a"), colour("#b8ffb0")


@exposed
class Cursor(Node2D):
    places: Places
    _shown: Pointing | None = None

    def present(self, shown: Pointing | None) -> None:
        self._shown = shown
        self.queue_redraw()

    def _draw(self) -> None:
        if not (shown := self._shown):
            return
        if shown.banner is not None:
            self._ring(shown.banner, GOLD, 0.8)
        for hex in shown.area:
            self.draw_colored_polygon(self.places.outline(hex)[:6], AREA)
        for hex in shown.targets:
            self._ring(hex, HOSTILE if shown.hostile else HELPFUL, 0.9)
        for hex in shown.picked:
            self._ring(hex, GOLD, 0.93)
        if shown.hex is not None:
            self._ring(shown.hex, WHITE, 0.97)

    def _ring(self, hex: Hex, paint: Color, size: float) -> None:
        outline = self.places.outline(hex, size)
        self.draw_polyline(outline, Color(INK, 0.7), 5, True)
        self.draw_polyline(outline, paint, 2.6, True)
