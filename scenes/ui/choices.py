"""A row of buttons of which one is chosen."""

from collections.abc import Callable, Mapping
from typing import Any

from godot import Button, HFlowContainer, exposed
from scenes.ui.nodes import fill


@exposed
class Choices(HFlowContainer):
    _wired = 0

    def offer(self, options: Mapping[Any, str], chosen: object, choose: Callable[[Any], object]) -> None:
        """`options` has the words for each value, translated."""
        self._values, self._choose = list(options), choose
        self._wired = min(self._wired, self.get_child_count())
        for button, place in fill(self, Button, "ui/choice", range(len(options))):
            button.text = options[self._values[place]][:40]
            button.button_pressed = self._values[place] == chosen
            if place >= self._wired:
                button.pressed.connect(lambda place=place: self._press(place))
        self._wired = len(options)

    def button(self, value: object) -> Button:
        button: Button = self.get_child(self._values.index(value))
        return button

    def _press(self, place: int) -> None:
        for value in self._values:
            self.button(value).button_pressed = value == self._values[place]
        self._choose(self._values[place])
