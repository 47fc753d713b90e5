"""The field and its units, set in the room that the HUD leaves."""

import math
from collections.abc import Sequence

from godot import Control, Node2D, Vector2, exposed
from scenes.battle.board.air import Air
from scenes.battle.board.camera import Camera
from scenes.battle.board.country import Country
from scenes.battle.board.cursor import Cursor
from scenes.battle.board.figure import Figure
from scenes.battle.board.land import Land
from scenes.battle.board.marks import Marks
from scenes.battle.board.places import Places
from scenes.battle.board.plans import Plans
from scenes.battle.board.warnings import Warnings
from scenes.battle.pointing import Pointing
from scenes.settings.current import settings
from scenes.ui.nodes import make
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.core.hexes import Hex

HEADROOM, FOOTROOM = 22, 8  # For the figures of the back row, and the sides of the front row.
SMALLEST = 0.7  # Down to this zoom, health is written at its usual size.
SHAKE = 0.15  # Seconds.


@exposed
class Board(Node2D):
    figures: tuple[Figure, ...]

    def open(self, view: BattleView, room: Control) -> None:
        self._room, self._shaking = room, 0.0
        self.air: Air = self.get_node("%Air")
        self.warnings: Warnings = self.get_node("%Warnings")
        self._marks: Marks = self.get_node("%Marks")
        self._cursor: Cursor = self.get_node("%Cursor")
        self._plans: Plans = self.get_node("%Plans")
        self._pointer: Node2D = self.get_node("%Pointer")
        self._land: Land = self.get_node("%Land")
        self._standing: Node2D = self.get_node("%Standing")
        self.places = Places(view.field)
        self.warnings.places = self._marks.places = self._cursor.places = self._plans.places = self.places
        self.camera = Camera(self.places.bounds.grow_individual(0, HEADROOM, 0, FOOTROOM))
        country: Country = self.get_node("%Country")
        country.lay_out(view.terms.terrain.floor, view.state.clock.seed, self.places)
        self._land.lay_out(view, self.places, self._standing)
        self.figures, self._age = (), 0.0
        self.present(view)

    def present(self, view: BattleView) -> None:
        self.view = self._plans.view = view
        self.show_field(view.field, view.state.claims)
        self.warnings.present({each.unit.id: (each.skill.id, each.hexes) for each in view.intents()})
        self._count_figures(len(view.state.units))
        for figure, unit in zip(self.figures, view.state.units, strict=True):
            at, statuses = None if unit.hex == NOWHERE else self.places.of(unit.hex), view.statuses(unit)
            figure.present(unit, view.kit(unit), at, [each.status.address for each in statuses])
        self.draw_frame(0, moving=True)

    def show_field(self, field: Field, claims: Sequence[tuple[Hex, int]] | None = None) -> None:
        self.places.follow(field)
        self._land.present(field, claims)
        self._marks.queue_redraw()

    def bring_on(self, unit: Unit, kit: Kit, hex: Hex) -> Figure:
        """For one that is summoned or revived."""
        self._count_figures(max(len(self.figures), unit.id + 1))
        self.figures[unit.id].present(unit, kit, self.places.of(hex))
        return self.figures[unit.id]

    def _count_figures(self, count: int) -> None:
        for figure in self.figures[count:]:
            figure.queue_free()
        new = [make(Figure, "battle/board/figure") for _ in range(len(self.figures), count)]
        for figure in new:
            self._standing.add_child(figure)
        self.figures = self._plans.figures = (*self.figures[:count], *new)

    def point(self, pointing: Pointing | None) -> None:
        self._marks.present(pointing)
        self._cursor.present(pointing)
        self._plans.pointing = pointing
        self._plans.queue_redraw()
        after = pointing.preview.units if pointing and pointing.preview else ()
        pointed = [self.places.of(pointing.hex)] if pointing and pointing.hex is not None else []
        for figure in self.figures:
            figure.let_see(pointed)
            figure.show_health(figure.health, after[figure.unit.id].health if figure.unit.id < len(after) else None)

    def draw_frame(self, seconds: float, moving: bool) -> None:
        self._age += 0 if settings.reduced_motion else seconds
        self._shaking = max(0, self._shaking - seconds)
        self.warnings.modulate.a = 0.85 + 0.15 * math.cos(self._age * 4)
        self.camera.advance(seconds, self._room.get_global_rect())
        tremor = Vector2(math.sin(self._age * 90), math.cos(self._age * 70)) * 4 * self._shaking / SHAKE
        self.scale, self.position = Vector2.ONE * self.camera.zoom, (self.camera.origin + tremor).round()
        legible = 1 / min(1, max(SMALLEST, self.camera.zoom))
        for figure in self.figures:
            figure.breathe(self._age)
            figure.plate.keep_legible(legible)
        acting = self.figures[self.view.state.active]
        self._pointer.visible = self.view.active is not None and acting.visible and not moving
        over = acting.height - 2 + 22 * (acting.unit.id in self.view.terms.crowned) + 3 * math.sin(self._age * 6)
        self._pointer.position = acting.position - Vector2(0, over)
        if moving:
            self._plans.queue_redraw()

    def shake(self) -> None:
        self._shaking = 0 if settings.reduced_motion else SHAKE

    def on_screen(self, hex: Hex) -> Vector2:
        return self.position + self.places.of(hex) * self.scale

    def hex_at(self, point: Vector2) -> Hex | None:
        """A figure's chest stands over the hex behind it, and counts as its own hex."""
        point = (point - self.camera.origin) / self.camera.zoom
        for figure in self.figures:
            offset = point - figure.position
            if figure.visible and abs(offset.x) < 17 and -min(figure.height, 46) < offset.y < 0:
                return figure.unit.hex
        return self.places.under(point)
