"""A dialog with the buttons Resume, Restart and Leave. The last two end the game, so each takes a second click."""

from godot import Button, Signal, signal
from scenes.ui.dialog import Dialog


class PauseMenu(Dialog):
    restarted = signal()
    left = signal()

    sure = "Sure?"

    def _ready(self) -> None:
        restart, leave = self.button("Restart"), self.button("Leave")
        self._words = {restart: restart.text, leave: leave.text}
        self.button("Resume").pressed.connect(self.hide)
        restart.pressed.connect(lambda: self._confirm(restart, self.restarted))
        leave.pressed.connect(lambda: self._confirm(leave, self.left))

    def pause(self) -> None:
        self._ask(None)
        self.open("Paused", focus=self.button("Resume"))

    def _confirm(self, button: Button, way_out: Signal) -> None:
        if button.text == self.sure:
            way_out.emit()
        self._ask(button)

    def _ask(self, about: Button | None) -> None:
        for button, words in self._words.items():
            button.text = self.sure if button is about else words
