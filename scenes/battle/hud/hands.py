"""The mouse on the field, and the keys."""

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_RIGHT,
    Control,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Rect2,
    Vector2,
    exposed,
    signal,
)
from scenes.battle.board.board import Board
from scenes.battle.seat import Seat
from scenes.battle.tips import unit_tip
from scenes.ui import clock
from scenes.ui.tooltip import tooltip_of
from shrinehold.battle.state import Unit
from shrinehold.core.hexes import Hex

LINGER = 1.0  # Seconds on a unit, after which it is explained without a click.


@exposed
class Hands(Control):
    threats_asked = signal()
    numbered = signal(place=int)

    _seat: Seat | None = None
    _lingered = 0.0

    def open(self, seat: Seat, board: Board) -> None:
        self._seat, self._board = seat, board
        self._tooltip = tooltip_of(self)
        self.mouse_exited.connect(lambda: self._point(None))

    def hush(self) -> None:
        self._lingered = 0
        self._tooltip.dismiss(self)

    def _process(self, delta: float) -> None:
        """Not while a click there would do something, as the tip would hide what."""
        seat = self._seat
        if seat and seat.hex is not None and not seat.watching and self._lingered < LINGER:
            self._lingered += clock.seconds(delta)
            shown = seat.pointing
            if self._lingered >= LINGER and shown.unit and not (shown.actions or seat.chosen or seat.held is not None):
                self._explain(seat, shown.unit)

    def _gui_input(self, event: InputEvent) -> None:
        seat = self._seat
        if not (seat and isinstance(event, InputEventMouse)):
            return
        self._point(self._board.hex_at(event.position))
        if not (isinstance(event, InputEventMouseButton) and event.pressed):
            return
        if event.button_index == MOUSE_BUTTON_LEFT:
            self.hush()
            seat.click()
        elif event.button_index == MOUSE_BUTTON_RIGHT and not seat.put_back() and (unit := seat.pointing.unit):
            seat.inspect(unit.hex)
            self._explain(seat, unit)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        seat = self._seat
        if not seat or seat.view.state.phase == "over":
            return
        if event.is_action_pressed("onward"):
            seat.do(seat.onward)
        elif event.is_action_pressed("undo"):
            seat.do(seat.back)
        elif event.is_action_pressed("show_threats"):
            self.threats_asked.emit()
        for place in range(9):
            if event.is_action_pressed(f"choose_{place + 1}"):
                self.numbered.emit(place)

    def _point(self, hex: Hex | None) -> None:
        if self._seat and hex != self._seat.hex and self.is_inside_tree():
            self.hush()
            self._seat.point(hex)

    def _explain(self, seat: Seat, unit: Unit) -> None:
        around = Rect2(self._board.on_screen(unit.hex) - Vector2(40, 70), Vector2(80, 100))
        self._tooltip.present(unit_tip(seat.view, unit), around, self)
