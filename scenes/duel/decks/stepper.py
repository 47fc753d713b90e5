"""One of several choices, with a button to either side that steps through them."""

from collections.abc import Sequence
from functools import partial

from godot import Button, HBoxContainer, Label, exposed, signal


@exposed
class Stepper(HBoxContainer):
    stepped = signal(index=int)

    def _ready(self) -> None:
        self.index, self._count = 0, 1
        self.back: Button = self.get_node("Back")
        self.on: Button = self.get_node("On")
        self.back.pressed.connect(partial(self.step, -1))
        self.on.pressed.connect(partial(self.step, 1))

    def present(self, choices: Sequence[str], index: int) -> None:
        self.index, self._count = index, len(choices)
        label: Label = self.get_node("Well/Choice")
        label.text = choices[index]
        self.back.disabled = self.on.disabled = len(choices) < 2

    def step(self, by: int) -> None:
        self.stepped.emit((self.index + by) % self._count)
