"""Everything around the field."""

from collections.abc import Callable

from godot import Button, Control, exposed, signal
from scenes.battle.board.board import Board
from scenes.battle.hud.action_bar import ActionBar
from scenes.battle.hud.boss_panel import BossPanel
from scenes.battle.hud.forecast import Forecast
from scenes.battle.hud.goal_panel import GoalPanel
from scenes.battle.hud.hands import Hands
from scenes.battle.hud.horoscope import HoroscopePanel
from scenes.battle.hud.notes import Notes
from scenes.battle.hud.tidings import Tidings
from scenes.battle.hud.tie_popup import TiePopup
from scenes.battle.hud.timeline import Timeline
from scenes.battle.hud.unit_panel import UnitPanel
from scenes.battle.pointing import Pointing
from scenes.battle.seat import Seat
from scenes.ui.line import Fact
from scenes.ui.log import Log
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.battle.actions import EndTurn
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.core.game import Action
from shrinehold.core.language import later, tr

THREATS = later(
    "Hatch every hex that a foe could hit on its next turn. Otherwise a triangle marks those where you can go."
)
BENCH = later("Keeps the unit that you have picked out of this battle.")
UNDO = later("Takes a move back, unless something has come of it.")
SETTLING = 4  # Frames.
USUAL_FORECAST = 150  # This much room is always kept, so that the panels stay put as the mouse moves.
GAP = 6  # Between two panels.
MOUSE_BEHAVIOURS = {True: Control.MOUSE_BEHAVIOR_INHERITED, False: Control.MOUSE_BEHAVIOR_DISABLED}


@exposed
class Hud(Control):
    menu_asked = signal()

    _age = 0

    def _ready(self) -> None:
        self.room: Control = self.get_node("%Room")  # What it leaves for the field.
        self.timeline: Timeline = self.get_node("%Timeline")
        self.unit_panel: UnitPanel = self.get_node("%UnitPanel")
        self.bar: ActionBar = self.get_node("%ActionBar")
        self.forecast: Forecast = self.get_node("%Forecast")
        self.log: Log = self.get_node("%Log")
        self.tie_popup: TiePopup = self.get_node("%TiePopup")
        self.notes: Notes = self.get_node("%Notes")
        self.onward: Button = self.get_node("%Onward")
        self.back: Button = self.get_node("%Back")
        self.boss: BossPanel = self.get_node("%Boss")
        self.tidings: Tidings = self.get_node("%Tidings")
        self._horoscope: HoroscopePanel = self.get_node("%Horoscope")
        self._chronicle: Control = self.get_node("%Chronicle")
        self._panels: tuple[Control, ...] = (self.boss, self.tidings, self._horoscope, self._chronicle)
        self._threats: Button = self.get_node("%Threats")
        self._hands: Hands = self.get_node("%Hands")
        self.set_process(False)

    def open(self, seat: Seat, board: Board) -> None:
        self._seat = seat
        self.set_process(True)
        self._hands.open(seat, board)
        self._hands.threats_asked.connect(lambda: self._threats.set_pressed(not seat.all_threats))
        self._hands.numbered.connect(self._choose)
        self._threats.toggled.connect(seat.show_threats)
        self.timeline.pointed.connect(lambda hex: seat.point(None) if hex in (None, NOWHERE) else seat.inspect(hex))
        self._wire(self.onward, lambda: seat.onward)
        self._wire(self.back, lambda: seat.back)
        self.get_node("%MenuButton").connect("pressed", lambda: self.menu_asked.emit())
        on_hover(self._threats, lambda: plain_tip(tr("Threatened hexes"), tr(THREATS)))
        on_hover(self.back, self._back_tip)

    def note(self, fact: Fact) -> None:
        """The log takes no room until it has something to tell."""
        self._chronicle.show()
        self.log.add(fact)

    def refresh(self) -> None:
        """After the last event has been played."""
        seat, view = self._seat, self._seat.view
        goal: GoalPanel = self.get_node("%Goal")
        goal.present(seat)
        self._horoscope.present(view.terms.horoscope, view.terms.omens_in_play, brief=True)
        self.boss.refresh(seat.survey)
        self.tidings.refresh(seat.survey)
        self.unit_panel.prepare(view)
        self.timeline.refresh(view)
        self.timeline.visible = view.state.phase != "over"
        self.tie_popup.present(seat)

    def watch(self) -> None:
        """While events are played, nothing is promised."""
        self.forecast.hide()
        self.tie_popup.hide()
        self._hands.hush()

    def show_pointing(self, shown: Pointing) -> None:
        seat, view = self._seat, self._seat.view
        state, acting, preview = view.state, seat.survey.acting, shown.preview
        self.bar.present(seat)
        self.boss.present(shown)
        self.forecast.present(seat.survey, shown)
        ends_turn = any(isinstance(each, EndTurn) for each in shown.actions)
        self.timeline.present(shown.unit, preview.turns if preview and not ends_turn else ())
        unit = shown.unit or view.active or (state.units[seat.held] if seat.held is not None else None)
        self.unit_panel.visible = unit is not None
        if unit:
            self.unit_panel.present(view, unit, preview.units[unit.id].health if preview else unit.health)
        deploying = state.phase == "deploy"
        self.onward.text, self.back.text = (tr("Ready"), tr("Bench")) if deploying else (tr("End turn"), tr("Undo"))
        self.onward.disabled = not acting or state.phase == "tie"
        self.back.disabled = not acting or view.refusal(seat.back) is not None

    def refuse(self, why: str) -> None:
        self.notes.refuse(why)

    def _wire(self, button: Button, action: Callable[[], Action]) -> None:
        seat = self._seat
        button.pressed.connect(lambda: seat.do(action()))
        button.mouse_entered.connect(lambda: seat.consider(action()) if seat.view.active else None)
        button.mouse_exited.connect(lambda: seat.point(None))

    def _choose(self, place: int) -> None:
        for offer in (self.tie_popup.offers or self.bar.offers)[place : place + 1]:
            offer.press()

    def _back_tip(self) -> Tip | None:
        deploying = self._seat.view.state.phase == "deploy"
        return plain_tip(self.back.text, tr(BENCH if deploying else UNDO)) if deploying or self.back.disabled else None

    def _process(self, delta: float) -> None:
        """A long forecast takes the room of the panels above it. They are still laid out, as their text must wrap."""
        self._age += 1
        if self._age < SETTLING:
            return
        shelf: Control = self.get_node("%Shelf")
        spare = USUAL_FORECAST - (self.forecast.size.y + GAP if self.forecast.visible else 0)
        left = shelf.size.y - max(0, spare)
        # Once the fight is on, the log matters more than the omens, which the units and their skills show.
        log = self._chronicle
        for_log = max(0, log.get_combined_minimum_size().y + GAP + min(0, spare)) if log.visible else 0
        for panel in (each for each in self._panels if each.visible):
            if panel is self._horoscope:
                self._horoscope.fold_within(left - for_log, fighting=log.visible)
            left -= panel.get_combined_minimum_size().y + GAP
            if (fits := left >= -GAP) != bool(panel.modulate.a):
                panel.modulate.a = fits
                panel.mouse_behavior_recursive = MOUSE_BEHAVIOURS[fits]
