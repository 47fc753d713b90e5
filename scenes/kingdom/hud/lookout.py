"""Keeps the map in step with the seat: its marks and badges, what the mouse is over, and where the camera is."""

from functools import reduce

from godot import Button, Control, Rect2, Vector2
from scenes.kingdom.hud.minimap import Minimap
from scenes.kingdom.hud.pointer import Pointer
from scenes.kingdom.hud.tile_words import tile_tip
from scenes.kingdom.map import signs
from scenes.kingdom.map.badges import Badges
from scenes.kingdom.map.marks import Marks
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.seat import Seat
from scenes.sound import speaker
from scenes.ui.tooltip import tooltip_of
from shrinehold.core.hexes import Hex
from shrinehold.scenario.steps import Point

GOALS = 190  # The width that a scenario's goals take from the map, beyond the bars.
BARS = (70, 56, 284, 64)  # What the HUD covers at the left, the top, the right and the foot.
TILE = Vector2(80, 70)


class Lookout:
    def __init__(self, hud: Control, seat: Seat, world_map: WorldMap) -> None:
        self._hud, self._seat, self._map = hud, seat, world_map
        self.pointer: Pointer = hud.get_node("%Pointer")
        self.badges: Badges = hud.get_node("%Badges")
        self._minimap: Minimap = hud.get_node("%Overview")
        self._marks: Marks = world_map.flat.get_node("Marks")
        self._tooltip = tooltip_of(self.pointer)
        for part in (self.pointer, self.badges, self._minimap):
            part.open(world_map)
        self.pointer.pointed.connect(self._point)
        self.pointer.rested.connect(self._explain)
        self.pointer.chose.connect(self._choose)
        world_map.moved.connect(lambda: hud.get_node("%Minimap").set("visible", not world_map.camera.sees_all))
        hud.resized.connect(self.go_home)
        self.go_home()

    def refresh(self) -> None:
        survey, state = self._seat.survey, self._seat.view.state
        all_yields: Button = self._hud.get_node("%Yields")
        self._map.reshape(survey.view.world, signs.features(survey))
        self._map.present(state.owners, state.buildings)
        self._map.people(list(signs.figures(survey, self._map)))
        self._minimap.present(self._map.places, state.owners, survey.hidden)
        self.badges.badges = list(signs.badges(survey, all_yields.button_pressed))
        self.badges.arrows = signs.arrows(survey)
        self._point()

    def clear(self) -> None:
        """The odds and the raids are about to change."""
        self.badges.badges, self.badges.arrows = [each for each in self.badges.badges if each.far], ()
        self.badges.queue_redraw()

    def mark(self) -> None:
        chosen, survey = self._seat.chosen, self._seat.survey
        prospect = None if chosen is None else survey.prospect(chosen)
        raided = [each.raid.target for each in survey.raids]
        spoils = prospect.tiles[1:] if prospect else ()
        self._marks.present(self._map.places, self.pointer.hex, chosen, spoils, raided)
        self.badges.chosen = chosen
        self.pointer.holds_still = chosen is not None or self._seat.watching
        self.badges.queue_redraw()

    def visit(self, hex: Hex) -> None:
        self._map.camera.reveal(self._map.places.of(hex))
        self._seat.choose(hex)

    def zoom(self, factor: float) -> None:
        self._map.camera.zoom_by(factor, self._map.camera.room.get_center())

    def go_home(self) -> None:
        room = self._hud.get_viewport_rect().grow_individual(*(-each for each in BARS))
        goals = self._seat.view.has_goals
        self._map.fit(room.grow_individual(-GOALS, 0, 0, 0) if goals else room)
        self._map.camera.go_home(self._map.places.of(self._map.world.capitals[0]))

    def locate(self, point: Point) -> Rect2 | None:
        """The things are `capital`, `rival` (a capital), `target` (the likeliest), `odds` and `raid` (its target)."""
        survey, world = self._seat.survey, self._map.world
        odds = {hex: prospect.odds for hex in survey.targets if (prospect := survey.prospect(hex))}
        things = {
            "capital": world.capitals[0],
            "rival": world.capitals[1],
            "target": max(odds, key=odds.__getitem__, default=None),
            "raid": survey.raids[0].raid.target if survey.raids else None,
        }
        hex = world.hexes.at(*point.place) if point.place else things.get(point.thing or "")
        if point.thing == "odds":  # Those of every target, so that the coach stands clear of them all.
            return reduce(Rect2.merge, map(self._box, odds)) if odds else None
        return self._box(hex) if hex is not None and hex in world.land else None

    def _box(self, hex: Hex) -> Rect2:
        size = TILE * self._map.camera.zoom_at(self._map.places.of(hex))
        return Rect2(self._map.on_screen(hex) - size / 2, size)

    def _choose(self, hex: Hex | None) -> None:
        if hex is not None:
            speaker.play("ui_select")
        self._seat.choose(hex)

    def _point(self) -> None:
        self._tooltip.dismiss(self.pointer)
        self.mark()

    def _explain(self) -> None:
        if (hex := self.pointer.hex) is not None and hex != self._seat.chosen and not self._seat.watching:
            self._tooltip.present(tile_tip(self._seat.survey, hex), self._box(hex), self.pointer)
