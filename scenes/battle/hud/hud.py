"""Everything around the field, and the mouse and the keys."""

from msgspec.structs import replace

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_RIGHT,
    Button,
    Control,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Label,
    ProgressBar,
    Rect2,
    Tween,
    Vector2,
    exposed,
    signal,
)
from scenes.battle.board.board import Board
from scenes.battle.board.playback import Playback
from scenes.battle.hud.action_bar import ActionBar
from scenes.battle.hud.ending import Ending
from scenes.battle.hud.forecast import Forecast
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.hud.log import Log
from scenes.battle.hud.menu import Menu
from scenes.battle.hud.tie_popup import TiePopup
from scenes.battle.hud.timeline import Timeline
from scenes.battle.hud.unit_panel import UnitPanel
from scenes.battle.muster.skirmish import Skirmish
from scenes.battle.pointing import Pointing
from scenes.battle.seat import Seat
from scenes.battle.words import SIDE_NAMES, goal_text, limit_text, unit_tip
from scenes.ui.line import Fact
from scenes.ui.nodes import make
from scenes.ui.tooltip import Tip, Tooltip, on_hover
from shrinehold.battle.actions import Bench, EndTurn, Ready, Undo
from shrinehold.battle.aftermath import Aftermath
from shrinehold.battle.field import NOWHERE
from shrinehold.core.game import Action

LINES_BESIDE_LOG = 6  # A longer forecast needs the log's room.
THREATS = "Hatch every hex that a foe could hit on its next turn. In a unit's range, a triangle always marks them."


@exposed
class Hud(Control):
    restarted = signal(same_seed=bool)
    continued = signal(setup=object)
    left = signal()

    _fading: Tween | None = None

    def open(self, seat: Seat, board: Board, playback: Playback) -> None:
        self._seat, self._board, self._playback = seat, board, playback
        self.timeline: Timeline = self.get_node("%Timeline")
        self.unit_panel: UnitPanel = self.get_node("%UnitPanel")
        self.bar: ActionBar = self.get_node("%ActionBar")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.log: Log = self.get_node("%Log")
        self.tie_popup: TiePopup = self.get_node("%TiePopup")
        self.menu: Menu = self.get_node("%Menu")
        self.ending: Ending = self.get_node("%Ending")
        self.onward: Button = self.get_node("%Onward")
        self.back: Button = self.get_node("%Back")
        self._threats: Button = self.get_node("%Threats")
        self._tooltip: Tooltip = self.get_node("%Tooltip")
        self._pointer: Control = self.get_node("%Pointer")
        self._pointer.gui_input.connect(self._mouse)
        self._pointer.mouse_exited.connect(lambda: self._point(None))
        self.timeline.pointed.connect(lambda hex: seat.point(None) if hex in (None, NOWHERE) else seat.inspect(hex))
        for button, action in ((self.onward, self._onward_action), (self.back, self._back_action)):
            button.pressed.connect(lambda action=action: seat.do(action()))
            button.mouse_entered.connect(lambda action=action: seat.consider(action()) if seat.view.active else None)
            button.mouse_exited.connect(lambda: seat.point(None))
        self._threats.toggled.connect(self._show_threats)
        self.get_node("%MenuButton").connect("pressed", lambda: self.menu.present(seat, playback))
        self.menu.left.connect(lambda: self.left.emit())
        self.ending.left.connect(lambda: self.left.emit())
        self.ending.restarted.connect(lambda same_seed: self.restarted.emit(same_seed))
        self.ending.marched.connect(self._march_on)
        on_hover(self._threats, lambda: Tip("Threatened hexes", (Fact(None, THREATS),)))
        on_hover(
            self.get_node("%Goal"),
            lambda: Tip("Time limit", (Fact(None, limit_text(seat.view.terms, seat.survey.side)),)),
        )

    def refresh(self) -> None:
        """After the last event has been played."""
        seat, view = self._seat, self._seat.view
        state, terms, side = view.state, view.terms, seat.survey.side
        horoscope: HoroscopePanel = self.get_node("%Horoscope")
        horoscope.present(terms.horoscope)
        self.timeline.refresh(view)
        self.timeline.visible = state.phase != "over"
        self.tie_popup.present(seat)
        held = f" ({state.held} so far)" if terms.goal == "hold" and state.held else ""
        self._say("%Place", f"{terms.terrain.name}: {SIDE_NAMES[side]} to play" if seat.shared else terms.terrain.name)
        self._say("%Aim", goal_text(terms, side) + held)
        self._say("%Time", f"Time {state.clock.now} of {terms.limit}")
        clock: ProgressBar = self.get_node("%Clock")
        clock.max_value, clock.value = terms.limit, state.clock.now
        if state.phase == "over" and not self.ending.visible and not self.has_node("Skirmish"):
            self.ending.present(seat)

    def watch(self) -> None:
        """While events are played, nothing is promised."""
        self.forecast.hide()
        self.log.show()
        self.tie_popup.hide()
        self._tooltip.dismiss(self._pointer)

    def show_pointing(self, shown: Pointing) -> None:
        seat, view = self._seat, self._seat.view
        state, acting, preview = view.state, seat.survey.acting, shown.preview
        deploying = state.phase == "deploy"
        self.bar.present(seat)
        self.forecast.present(seat.survey, shown)
        self.log.visible = len(self.forecast.facts) <= LINES_BESIDE_LOG
        ends_turn = any(isinstance(each, EndTurn) for each in shown.actions)
        self.timeline.present(shown.unit, preview.turns if preview and not ends_turn else ())
        unit = shown.unit or view.active or (state.units[seat.held] if seat.held is not None else None)
        self.unit_panel.visible = unit is not None
        if unit:
            self.unit_panel.present(view, unit, preview.units[unit.id].health if preview else unit.health)
        self.onward.text, self.back.text = ("Ready", "Bench") if deploying else ("End turn", "Undo")
        self.onward.disabled = not acting or state.phase == "tie"
        self.back.disabled = not acting or view.refusal(self._back_action()) is not None
        hint: Control = self.get_node("%Hint")
        hint.visible = acting and deploying
        self._say(
            "%HintText",
            "Click a marked hex to put it there."
            if seat.held is not None
            else "Click a unit to place it, or press Ready.",
        )

    def refuse(self, why: str) -> None:
        note: Control = self.get_node("%Refusal")
        self._say("%RefusalText", why)
        if self._fading:
            self._fading.kill()
        note.visible, note.modulate.a = True, 1
        self._fading = self.create_tween()
        self._fading.tween_property(note, "modulate:a", 0.0, 0.4).set_delay(2)
        self._fading.tween_callback(note.hide)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        seat = self._seat
        if seat.view.state.phase == "over":
            return
        if event.is_action_pressed("ui_cancel"):
            if self.menu.visible:
                self.menu.hide()
            elif not seat.put_back():
                self.menu.present(seat, self._playback)
        elif self.menu.visible:
            return
        elif event.is_action_pressed("onward"):
            seat.do(self._onward_action())
        elif event.is_action_pressed("take_back"):
            seat.do(self._back_action())
        elif event.is_action_pressed("show_threats"):
            self._threats.button_pressed = not seat.all_threats
        for place, offer in enumerate((self.tie_popup.offers or self.bar.offers)[:9]):
            if event.is_action_pressed(f"choose_{place + 1}") and not self.menu.visible:
                offer.press()

    def _mouse(self, event: InputEvent) -> None:
        seat = self._seat
        if isinstance(event, InputEventMouse):
            self._point(self._board.hex_at(event.position))
        if not (isinstance(event, InputEventMouseButton) and event.pressed):
            return
        if event.button_index == MOUSE_BUTTON_LEFT:
            seat.click()
        elif event.button_index == MOUSE_BUTTON_RIGHT and not seat.put_back() and (unit := seat.pointing.unit):
            around = Rect2(self._board.on_screen(unit.hex) - Vector2(40, 70), Vector2(80, 100))
            seat.inspect(unit.hex)
            self._tooltip.present(unit_tip(seat.view, unit), around, self._pointer)

    def _point(self, hex: int | None) -> None:
        if hex != self._seat.hex and self.is_inside_tree():
            self._tooltip.dismiss(self._pointer)
            self._seat.point(hex)

    def _onward_action(self) -> Action:
        return Ready() if self._seat.view.state.phase == "deploy" else EndTurn()

    def _back_action(self) -> Action:
        return Undo() if self._seat.held is None else Bench(self._seat.held)

    def _show_threats(self, shown: bool) -> None:
        self._seat.all_threats = shown
        self._seat.point(self._seat.hex)

    def _march_on(self, aftermath: Aftermath) -> None:
        self.ending.hide()
        skirmish = make(Skirmish, "battle/muster/skirmish")
        view = self._seat.view
        skirmish.march_on(
            replace(self._seat.match.game.setup, ties=view.state.clock.rules[0]), view.terms.bands[0], aftermath
        )
        skirmish.started.connect(lambda setup: self.continued.emit(setup))
        skirmish.closed.connect(lambda: self.left.emit())
        self.add_child(skirmish)

    def _say(self, name: str, text: str) -> None:
        label: Label = self.get_node(name)
        label.text = text
