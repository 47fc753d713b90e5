"""The mouse on the field, and the keys."""

from godot import InputEvent, Rect2, Vector2, exposed, signal
from scenes.battle.board.board import Board
from scenes.battle.seat import Seat
from scenes.battle.tips import unit_tip
from scenes.ui import clock
from scenes.ui.map_pointer import ZOOM_STEP, MapPointer
from scenes.ui.tooltip import tooltip_of
from shrinehold.battle.state import Unit

LINGER = 1.0  # Seconds on a unit, after which it is explained without a click.
ZOOMS = {"zoom_in": ZOOM_STEP, "zoom_out": 1 / ZOOM_STEP}


@exposed
class Hands(MapPointer):
    threats_asked = signal()
    numbered = signal(place=int)

    _seat: Seat | None = None
    _lingered = 0.0
    _clicked = False  # The mouse rests where it has clicked, which is no wish to read about what stands there now.
    _seen: object = None  # Where the camera was. When it moves, another hex comes under the mouse.

    def open(self, seat: Seat, board: Board) -> None:
        self._seat, self._board = seat, board
        self._tooltip = tooltip_of(self)
        self.steer(board.camera)

    def hush(self) -> None:
        self._lingered = 0
        self._tooltip.dismiss(self)

    def point(self, at: Vector2 | None) -> None:
        super().point(at)
        hex = None if at is None or self.dragging else self._board.hex_at(at)
        if self._seat and hex != self._seat.hex and self.is_inside_tree():
            self.hush()
            self._clicked = False
            self._seat.point(hex)

    def click(self, at: Vector2) -> None:
        self.hush()
        self._clicked = True
        if self._seat:
            self._seat.click()

    def right_click(self) -> None:
        if (seat := self._seat) and not seat.put_back() and (unit := seat.pointing.unit):
            seat.inspect(unit.hex)
            self._explain(seat, unit)

    def _process(self, delta: float) -> None:
        if not (seat := self._seat):
            return
        self.pan_by_keys(seconds := clock.seconds(delta))
        if self._seen != (seen := (self._board.camera.origin, self._board.camera.zoom)):
            self._seen = seen
            if self.at is not None:
                self.point(self.at)
        if seat.hex is not None and not (seat.watching or self._clicked) and self._lingered < LINGER:
            self._lingered += seconds
            shown = seat.pointing
            # Not while a click there would do something, as the tip would hide what.
            if self._lingered >= LINGER and shown.unit and not (shown.actions or seat.chosen or seat.held is not None):
                self._explain(seat, shown.unit)

    def _gui_input(self, event: InputEvent) -> None:
        if self._seat:
            super()._gui_input(event)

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
        elif event.is_action_pressed("zoom_home"):
            self._board.camera.go_home()
        for action, factor in ZOOMS.items():
            if event.is_action_pressed(action, True):
                self._board.camera.zoom_by(factor, self.size / 2 if self.at is None else self.at)
        for place in range(9):
            if event.is_action_pressed(f"choose_{place + 1}"):
                self.numbered.emit(place)

    def _explain(self, seat: Seat, unit: Unit) -> None:
        around = Rect2(self._board.on_screen(unit.hex) - Vector2(40, 70), Vector2(80, 100))
        self._tooltip.present(unit_tip(seat.view, unit), around, self)
