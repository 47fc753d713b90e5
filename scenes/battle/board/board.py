"""The field and its units, set in the room that the HUD leaves."""

import math

from godot import Node2D, Vector2, exposed
from scenes.battle.board.figure import Figure
from scenes.battle.board.land import Land
from scenes.battle.board.marks import Marks
from scenes.battle.board.places import Places
from scenes.battle.board.plates import Plates
from scenes.battle.pointing import Pointing
from scenes.ui.nodes import make
from shrinehold.battle.field import NOWHERE
from shrinehold.battle.view import BattleView
from shrinehold.core.hexes import Hex

OFF_CENTRE = Vector2(-112, -4)


@exposed
class Board(Node2D):
    figures: tuple[Figure, ...]

    def open(self, view: BattleView) -> None:
        self.air: Node2D = self.get_node("%Air")
        self._marks: Marks = self.get_node("%Marks")
        self._plates: Plates = self.get_node("%Plates")
        self._pointer: Node2D = self.get_node("%Pointer")
        land: Land = self.get_node("%Land")
        standing: Node2D = self.get_node("%Standing")
        self.places = self._marks.places = self._plates.places = Places(view.terms.field)
        land.lay_out(view.terms, view.state.clock.seed, self.places, standing)
        self.figures = self._plates.figures = tuple(make(Figure, "battle/board/figure") for _ in view.state.units)
        for figure in self.figures:
            standing.add_child(figure)
        self._age = 0.0
        self.present(view)

    def present(self, view: BattleView) -> None:
        self.view = self._plates.view = view
        for figure, unit in zip(self.figures, view.state.units, strict=True):
            figure.present(unit, view.kit(unit), None if unit.hex == NOWHERE else self.places.of(unit.hex))
        self.draw_frame(0, moving=True)

    def point(self, pointing: Pointing | None) -> None:
        if not all(each and not each.preview for each in (pointing, self._plates.pointing)):
            self._plates.queue_redraw()
        self._marks.pointing = self._plates.pointing = pointing
        self._marks.queue_redraw()

    def draw_frame(self, seconds: float, moving: bool) -> None:
        self._age += seconds
        self.position = (self.get_viewport_rect().size / 2 + OFF_CENTRE).round()
        for figure in self.figures:
            figure.breathe(self._age)
        acting = self.figures[self.view.state.active]
        self._pointer.visible = self.view.active is not None and acting.visible and not moving
        over = acting.height - 2 + 18 * (acting.unit.id == self.view.terms.leader) + 3 * math.sin(self._age * 6)
        self._pointer.position = acting.position - Vector2(0, over)
        if moving:
            self._plates.queue_redraw()

    def on_screen(self, hex: Hex) -> Vector2:
        return self.position + self.places.of(hex)

    def hex_at(self, point: Vector2) -> Hex | None:
        """A figure's chest stands over the hex behind it, and counts as its own hex."""
        point -= self.position
        for figure in self.figures:
            offset = point - figure.position
            if figure.visible and abs(offset.x) < 17 and -min(figure.height, 54) < offset.y < 0:
                return figure.unit.hex
        return self.places.under(point)
