"""Tells the player something that must not be missed, one thing at a time."""

from collections import deque
from collections.abc import Callable

from godot import InputEvent, Label, exposed
from scenes.ui.dialog import Dialog

LONGEST = 700


@exposed
class Notice(Dialog):
    def _ready(self) -> None:
        self.words: Label = self.get_node("%Words")
        self._waiting: deque[tuple[str, str, Callable[[], None] | None]] = deque()
        self._told: set[str] = set()
        self.button("Ok").pressed.connect(self._next)
        self.button("Anyway").pressed.connect(self._insist)

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._next()

    def tell(self, title: str, words: str, anyway: Callable[[], None] | None = None) -> None:
        self._waiting.append((title, words, anyway))
        if len(self._waiting) == 1:
            self._present()

    def tell_once(self, title: str, words: str) -> None:
        if words not in self._told:
            self._told.add(words)
            self.tell(title, words)

    def _present(self) -> None:
        title, words, anyway = self._waiting[0]
        self.words.text = words[:LONGEST].encode(errors="replace").decode()
        self.button("Anyway").visible = anyway is not None
        self.open(title, danger=True, focus=self.button("Ok"))

    def _next(self) -> None:
        self._waiting.popleft()
        self.hide()
        if self._waiting:
            self._present()

    def _insist(self) -> None:
        anyway = self._waiting[0][2]
        self._next()
        if anyway:
            anyway()
