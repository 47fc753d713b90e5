"""The controls of a replay: pause, speed, a step either way, and a slider to any action."""

from collections.abc import Callable

from godot import Button, Control, HSlider, InputEvent, InputEventMouse, Label, Transform2D, Vector2, exposed, signal
from scenes.ui import clock
from scenes.ui.pictures import icon
from shrinehold.core import BadReplay
from shrinehold.core.language import tr
from shrinehold.records.replay_match import ReplayMatch

SPEEDS = (1, 2, 4, 8, 0.5)


@exposed
class Projector(Control):
    wound = signal(match=object)  # There is a new match to show.
    derailed = signal(error=object)  # A part of the recording cannot be read: a BadReplay.

    active = False
    _dragging = False
    _speed: float = 1

    def _ready(self) -> None:
        self.back, self.pause, self.forward, self.speed = map(self._button, ("Back", "Pause", "Forward", "Speed"))
        self.slider: HSlider = self.get_node("%Slider")
        self.place: Label = self.get_node("%Place")
        self.back.pressed.connect(lambda: self.wind(self.match.actions - 1))
        self.pause.pressed.connect(self._toggle)
        self.forward.pressed.connect(self._step)
        self.speed.pressed.connect(lambda: self._set_speed(SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]))
        self.slider.drag_started.connect(lambda: setattr(self, "_dragging", True))
        self.slider.drag_ended.connect(self._dropped)
        self._window = self.get_window()
        self._hovered: Control | None = None
        self.set_process(False)

    def _input(self, event: InputEvent) -> None:
        """The bar lies outside the layout, where the engine hovers over nothing. A click needs a hover."""
        if self.active and isinstance(event, InputEventMouse):
            controls = (self.back, self.pause, self.forward, self.speed, self.slider)
            under = next((each for each in controls if each.get_global_rect().has_point(event.position)), None)
            if self._hovered and under is not self._hovered:
                self._hovered.notification(Control.NOTIFICATION_MOUSE_EXIT)
            if under:
                under.notification(Control.NOTIFICATION_MOUSE_ENTER)
            self._hovered = under

    def _process(self, delta: float) -> None:
        self._make_room()
        if self.match.at_cut:
            self._show(self._after_cut)
        if not self._dragging:
            self.slider.value = self.match.actions
        stopped = self.match.held or self.match.finished
        self.place.text = tr("Action {n} of {all}", n=int(self.slider.value), all=int(self.slider.max_value))
        self.pause.icon, self.pause.text = (icon("play"), tr("Play")) if stopped else (icon("pause"), tr("Pause"))
        self.back.disabled, self.forward.disabled = self.match.actions == self.match.reel.first, self.match.finished

    def play(self, match: ReplayMatch) -> None:
        self.active = True
        self.slider.min_value, self.slider.max_value = 0, match.reel.last
        self.slider.min_value = match.reel.first
        self._set_speed(1)
        self.set_process(True)
        self.show()
        self._show(lambda: match)

    def stop(self) -> None:
        if self.active:
            self.active = False
            self._set_speed(1)
            self.set_process(False)
            self.hide()
            self._window.global_canvas_transform = Transform2D()

    def wind(self, actions: int, *, held: bool = True) -> None:
        self._show(lambda: self.match.at(actions))
        self.match.held = held

    def _show(self, find: Callable[[], ReplayMatch]) -> None:
        try:
            self.match = find()
        except BadReplay as error:
            self.match.held, self.match.at_cut = True, False
            self.derailed.emit(error)
        else:
            self.match.waits_at_cuts = True
            self.wound.emit(self.match)

    def _after_cut(self) -> ReplayMatch:
        self.match.jump()
        return self.match

    def _make_room(self) -> None:
        """Every edge of a game's screen is in use. So all of it shrinks a little, and the bar lies just below it."""
        bar: Control = self.get_node("%Bar")
        shrunk = self.size.y / (self.size.y + bar.size.y)
        corner = Vector2(self.size.x * (1 - shrunk) / 2, 0)
        self._window.global_canvas_transform = Transform2D(0, Vector2(shrunk, shrunk), 0, corner)

    def _toggle(self) -> None:
        if self.match.finished:
            self.wind(0, held=False)
        else:
            self.match.held, self.match.halt_at = not self.match.held, None

    def _step(self) -> None:
        self.match.held, self.match.halt_at = False, (self.match.halt_at or self.match.actions) + 1

    def _dropped(self, _: bool) -> None:
        self._dragging = False
        self.wind(int(self.slider.value))

    def _set_speed(self, speed: float) -> None:
        self._speed, self.speed.text = speed, tr("Speed {n}×", n=f"{speed:g}")
        clock.set_haste(speed)

    def _button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button
