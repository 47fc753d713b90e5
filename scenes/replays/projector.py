"""The controls of a replay: pause, speed, a step either way, and a slider to any action."""

import time
from collections.abc import Generator
from typing import Any

from godot import Button, Control, HSlider, InputEvent, InputEventMouse, Label, Transform2D, Vector2, exposed, signal
from scenes.ui import clock
from scenes.ui.pictures import icon
from shrinehold.core import BadReplay, Match
from shrinehold.core.language import tr
from shrinehold.records.replaying import Reel

SPEEDS = (1, 2, 4, 8, 0.5)
WINDING = 0.04  # Seconds of each frame that go to winding.


@exposed
class Projector(Control):
    wound = signal(match=object)  # There is a new match to show.

    reel: Reel | None = None
    _winding: Generator[int, None, Match[Any]] | None = None
    _dragging = False
    _speed: float = 1

    def _ready(self) -> None:
        self.back, self.pause, self.forward, self.speed = map(self._button, ("Back", "Pause", "Forward", "Speed"))
        self.slider: HSlider = self.get_node("%Slider")
        self.place: Label = self.get_node("%Place")
        self.back.pressed.connect(lambda: self.wind(len(self.match.moves) - 1))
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
        if self.reel and isinstance(event, InputEventMouse):
            controls = (self.back, self.pause, self.forward, self.speed, self.slider)
            under = next((each for each in controls if each.get_global_rect().has_point(event.position)), None)
            if self._hovered and under is not self._hovered:
                self._hovered.notification(Control.NOTIFICATION_MOUSE_EXIT)
            if under:
                under.notification(Control.NOTIFICATION_MOUSE_ENTER)
            self._hovered = under

    def _process(self, delta: float) -> None:
        self._make_room()
        if self._winding:
            self._wind_on(self._winding)
        elif not self._dragging:
            self.slider.value = len(self.match.moves)
        stopped = self.match.held or self.match.finished
        self.place.text = tr("Action {n} of {all}", n=int(self.slider.value), all=int(self.slider.max_value))
        self.pause.icon, self.pause.text = (icon("play"), tr("Play")) if stopped else (icon("pause"), tr("Pause"))
        self.back.disabled, self.forward.disabled = not self.match.moves, self.match.finished

    def play(self, reel: Reel) -> None:
        self.reel, self.match = reel, reel.start()
        self.slider.max_value = len(reel.replay.moves)
        self._set_speed(1)
        self.set_process(True)
        self.show()
        self.wound.emit(self.match)

    def stop(self) -> None:
        if self.reel:
            self.reel = self._winding = None
            self._set_speed(1)
            self.set_process(False)
            self.hide()
            self._window.global_canvas_transform = Transform2D()

    def wind(self, actions: int) -> None:
        if self.reel:
            self.match.held, self._winding = True, self.reel.wind(actions)

    def _make_room(self) -> None:
        """Every edge of a game's screen is in use. So all of it shrinks a little, and the bar lies just below it."""
        bar: Control = self.get_node("%Bar")
        shrunk = self.size.y / (self.size.y + bar.size.y)
        corner = Vector2(self.size.x * (1 - shrunk) / 2, 0)
        self._window.global_canvas_transform = Transform2D(0, Vector2(shrunk, shrunk), 0, corner)

    def _wind_on(self, winding: Generator[int, None, Match[Any]]) -> None:
        """The slider moves as it goes, which shows the progress of a long way."""
        until = time.monotonic() + WINDING
        try:
            while time.monotonic() < until:
                self.slider.value = next(winding)
        except StopIteration as done:
            self.match, self._winding = done.value, None
            self.wound.emit(self.match)
        except BadReplay:
            self.wind(int(self.slider.value))  # As far as it holds. Playing on from there says where it differs.

    def _toggle(self) -> None:
        if self.match.finished:
            self.wind(0)
        else:
            self.match.held, self.match.halt_at = not self.match.held, None

    def _step(self) -> None:
        self.match.held, self.match.halt_at = False, (self.match.halt_at or len(self.match.moves)) + 1

    def _dropped(self, _: bool) -> None:
        self._dragging = False
        self.wind(int(self.slider.value))

    def _set_speed(self, speed: float) -> None:
        self._speed, self.speed.text = speed, tr("Speed {n}×", n=f"{speed:g}")
        clock.set_haste(speed)

    def _button(self, name: str) -> Button:
        button: Button = self.get_node(f"%{name}")
        return button
