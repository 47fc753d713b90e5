"""One stop on the road: a tile of its land, with what waits there."""

from collections.abc import Callable
from typing import Literal

from godot import Button, Color, Rect2, Vector2, exposed
from scenes.battle.board.lettering import draw_icon
from scenes.battle.run.words import REWARD_ICONS, stop_tip
from scenes.content.shelf import shelf
from scenes.ui.cutouts import composed, drawing, portrait
from scenes.ui.palette import GOLD, INK, WHITE
from scenes.ui.pictures import icon
from scenes.ui.tooltip import on_hover
from shrinehold.art import countries
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.run.state import Stop

Standing = Literal["won", "open", "ahead", "passed"]  # A passed one can no longer be reached.

SIZE = Vector2(52, 46)
TILE = 0.56
OUTLINE = [Vector2(x * 26, y * 11.5) for x, y in ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))]


@exposed
class StopButton(Button):
    stop: Stop | None = None

    def _ready(self) -> None:
        self.pressed.connect(lambda: self._pick())
        on_hover(self, lambda: stop_tip(self.stop) if self.stop else None)

    def present(self, stop: Stop, standing: Standing, picked: bool, pick: Callable[[], None]) -> None:
        self.stop, self.standing, self._picked, self._pick, self.size = stop, standing, picked, pick, SIZE
        floor = shelf.content.of(Terrain)[stop.terrain].floor
        self._tile = composed(countries.tile, TILE, floor, floor, 1)
        if stop.boss:
            self._picture = portrait(stop.boss, 1, 42)
        elif stop.kind in ("fort", "capital"):
            self._picture = drawing("monsters/fort_gate", 0.36).texture
        else:
            self._picture = icon("skull" if stop.kind == "elite" else "attack", 28)
        self.modulate = Color(0.55, 0.53, 0.66) if standing == "passed" else WHITE
        self.queue_redraw()

    def _draw(self) -> None:
        if not self.stop:
            return
        middle = SIZE / 2
        self._tile.draw(self, middle)
        if self._picked or self.standing == "open":
            outline = [middle + corner for corner in OUTLINE]
            self.draw_polyline(outline, INK, 7 if self._picked else 4, True)
            self.draw_polyline(outline, GOLD if self._picked else WHITE, 4 if self._picked else 1.6, True)
        self.draw_texture_rect(
            self._picture, Rect2(middle - self._picture.get_size() / 2, self._picture.get_size()), False
        )
        if self.standing == "won":
            draw_icon(self, icon("tick"), middle + Vector2(17, 11), 24)
        elif self.stop.onward:
            draw_icon(self, icon(REWARD_ICONS[self.stop.reward]), middle + Vector2(19, 13), 18)
