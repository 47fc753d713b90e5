"""The pause menu, with the list of keys."""

from godot import Button, Label, Signal, exposed, signal
from scenes.ui.dialog import Dialog
from shrinehold.core import Setup
from shrinehold.siege.view import SiegeView

SURE = "Lose this siege?"


def setup_in_words(view: SiegeView, setup: Setup) -> str:
    difficulty = view.content[setup.difficulty].name if setup.difficulty in view.content else setup.difficulty
    return f"{difficulty} difficulty, seed {setup.seed}"


@exposed
class Menu(Dialog):
    restarted = signal()
    left = signal()

    def _ready(self) -> None:
        restart, leave = self.button("Restart"), self.button("Leave")
        self._words = {restart: restart.text, leave: leave.text}
        self.button("Resume").pressed.connect(self.hide)
        restart.pressed.connect(lambda: self._confirm(restart, self.restarted))
        leave.pressed.connect(lambda: self._confirm(leave, self.left))

    def present(self, view: SiegeView, setup: Setup) -> None:
        label: Label = self.get_node("%Setup")
        label.text = setup_in_words(view, setup)
        self._ask(None)
        self.open("Paused", focus=self.button("Resume"))

    def _confirm(self, button: Button, way_out: Signal) -> None:
        """Both ways out end the siege, so each takes a second click."""
        if button.text == SURE:
            way_out.emit()
        self._ask(button)

    def _ask(self, about: Button | None) -> None:
        for button, words in self._words.items():
            button.text = SURE if button is about else words
