"""Everything over the map. It keeps each panel up to date, and takes the keys."""

from collections.abc import Sequence

from godot import MOUSE_BUTTON_LEFT, Control, InputEvent, InputEventMouseButton, Label, Vector2, exposed, signal
from scenes.siege.hud.controls import Controls
from scenes.siege.hud.day_bar import DayBar
from scenes.siege.hud.ending import Ending
from scenes.siege.hud.forecast import Forecast
from scenes.siege.hud.hand import Hand
from scenes.siege.hud.herald import Herald
from scenes.siege.hud.inspector import Inspector
from scenes.siege.hud.level import Level
from scenes.siege.hud.level_up import LevelUp
from scenes.siege.hud.lives import Lives
from scenes.siege.hud.menu import Menu
from scenes.siege.hud.powers import Powers
from scenes.siege.hud.prompts import prompt
from scenes.siege.hud.report import Report
from scenes.siege.hud.stores import Stores
from scenes.siege.pace import SPEEDS
from scenes.siege.pointer import ZOOM_STEP, Pointer
from scenes.siege.seat import Seat
from scenes.siege.world.world import World
from scenes.ui.tooltip import Tooltip
from shrinehold.content.resources import spell_out
from shrinehold.core.game import Event
from shrinehold.siege import events as happened

REFRESH_EVERY = 0.1  # Seconds. Numbers that change faster cannot be read.
REFUSAL_STAYS = 2.5
ENDING_WAITS = 1.2  # So that the last blow is seen.


@exposed
class Hud(Control):
    restarted = signal(same_map=bool)
    left = signal()

    _dragged_from: Vector2 | None = None

    def open(self, seat: Seat, world: World) -> None:
        self._seat, self._view, self._world = seat, seat.view, world
        self.pointer: Pointer = self.get_node("%Pointer")
        self.stores: Stores = self.get_node("%Stores")
        self.lives: Lives = self.get_node("%Lives")
        self.day_bar: DayBar = self.get_node("%DayBar")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.level: Level = self.get_node("%Level")
        self.powers: Powers = self.get_node("%Powers")
        self.controls: Controls = self.get_node("%Controls")
        self.inspector: Inspector = self.get_node("%Inspector")
        self.report: Report = self.get_node("%Report")
        self.herald: Herald = self.get_node("%Herald")
        self.level_up: LevelUp = self.get_node("%LevelUp")
        self.ending: Ending = self.get_node("%Ending")
        self.menu: Menu = self.get_node("%Menu")
        self.tooltip: Tooltip = self.get_node("%Tooltip")
        self.prompt: Label = self.get_node("%PromptText")
        self.hand = Hand(seat, self.get_node("%Fan"))
        for panel in (self.stores, self.lives, self.day_bar, self.level):
            panel.open(seat.view)
        self.report.stops_above = self.powers
        self.pointer.open(seat, world)
        self.controls.open(seat)
        self.inspector.open(seat)
        self.get_node("%MenuButton").connect("pressed", self._open_menu)
        self.menu.restarted.connect(lambda: self.restarted.emit(True))
        self.ending.restarted.connect(lambda same_map: self.restarted.emit(same_map))
        for dialog in (self.menu, self.ending):
            dialog.left.connect(lambda: self.left.emit())
        self._refusal, self._refused_for, self._stale_for, self._over_for = "", 0.0, 0.0, 0.0
        self.refresh()
        self.herald.announce("Day 1", f"Hold the shrine until night falls on day {seat.view.last_day}")

    def _input(self, event: InputEvent) -> None:
        """A card may also be dragged to the map and dropped there."""
        if not isinstance(event, InputEventMouseButton) or event.button_index != MOUSE_BUTTON_LEFT:
            return
        if event.pressed:
            self._dragged_from = event.position if self.hand.covers(event.position) else None
        elif self._dragged_from and self._seat.aim and self._dragged_from.y - event.position.y > 60:
            self.pointer.drop(event.position)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self._back()
        elif not (self.menu.visible or self.ending.visible):
            self._hotkey(event)

    def show_events(self, events: Sequence[Event], acted: bool) -> None:
        if acted or self._view.phase != self._phase:
            self.refresh()
        for event in events:
            if type(event) is happened.MorningCame:
                harvest = spell_out(event.harvest)
                self.herald.announce(f"Day {event.day}", harvest and f"The harvest brings {harvest}")
            elif type(event) is happened.DayStarted:
                self.herald.hush()
            elif type(event) is happened.CardDrawn:
                self.refresh()

    def refresh(self) -> None:
        """All of it: after an action, or when the phase has changed."""
        seat, view = self._seat, self._view
        self._phase, self._refused_for = view.phase, 0
        if seat.aim and (view.choices or view.unavailable(seat.aim)):
            seat.aim = None
        if view.phase == "dusk" and not self.report.visible:
            seat.selected = None
        self._refresh_numbers()
        self.powers.present(seat, self.hand.moves)
        self.forecast.present(view)
        self.level.list_bonuses()
        self.controls.refresh()
        self.level_up.present(seat)
        if view.phase == "dusk":
            self.report.present(view)
        self.show_pointing()

    def show_pointing(self) -> None:
        self.hand.show_aim()
        self.powers.refresh()
        self.inspector.refresh()
        self.pointer.refresh()
        self.report.visible = self._view.phase == "dusk" and not self.inspector.visible
        self._show_prompt()
        if self._seat.aim:
            self.herald.hush()

    def refuse(self, reason: str) -> None:
        self._refusal, self._refused_for = reason, REFUSAL_STAYS
        self._show_prompt()

    def draw_frame(self, seconds: float) -> None:
        self._refused_for -= seconds
        self._stale_for += seconds
        if self._stale_for >= REFRESH_EVERY:
            self._stale_for = 0
            self._show_prompt()
            if self._view.phase == "day":
                self._refresh_numbers()
                self.powers.refresh()
                self.inspector.refresh()
        self.day_bar.move_sun(self._world.daylight.hour)
        self.pointer.follow()
        match = self._seat.match
        over = match.game.over and (match.finished or not match.automatic)
        self._over_for = self._over_for + seconds if over else 0
        if self._over_for < ENDING_WAITS:
            self.ending.hide()
        elif not self.ending.visible:
            self.ending.present(self._seat)

    def _refresh_numbers(self) -> None:
        for panel in (self.stores, self.lives, self.day_bar, self.level):
            panel.refresh()
        self.hand.refresh()

    def _show_prompt(self) -> None:
        note: Control = self.get_node("%Prompt")
        refused = self._refused_for > 0
        self.prompt.text = self._refusal if refused else prompt(self._seat)
        note.theme_type_variation = "DangerNote" if refused else "Note"
        note.visible = bool(self.prompt.text)

    def _hotkey(self, event: InputEvent) -> None:
        pressed, camera = event.is_action_pressed, self._world.camera
        if pressed("onward") and not self.level_up.visible:
            self.controls.move_on()
        elif pressed("next_target"):
            self.inspector.next_target()
        elif pressed("zoom_in", True) or pressed("zoom_out", True):
            camera.zoom_by(ZOOM_STEP if pressed("zoom_in", True) else 1 / ZOOM_STEP, self.size / 2)
        elif pressed("zoom_home"):
            camera.go_home()
        for speed in SPEEDS:
            if pressed(f"speed_{speed}"):
                self.controls.set_speed(speed)
        for index in range(9):
            if pressed(f"choose_{index + 1}"):
                (self.level_up if self.level_up.visible else self.hand).choose(index)
        for index, power in enumerate(self.powers.buttons[:4]):
            if pressed(f"power_{index + 1}") and not self.level_up.visible:
                power.use()

    def _back(self) -> None:
        if self.menu.visible:
            self.menu.hide()
        elif not self._seat.put_back() and not self.ending.visible:
            self._open_menu()

    def _open_menu(self) -> None:
        self.menu.present(self._view, self._seat.match.game.setup)
