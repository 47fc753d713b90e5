"""Tells the player something that must not be missed, one thing at a time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from godot import InputEvent, Label, exposed
from scenes.ui.dialog import Dialog
from shrinehold.core.language import tr

LONGEST = 700


class Message(NamedTuple):
    title: str
    words: str
    # For a message that asks how to load a game: what follows by default, and with today's content instead.
    then: Callable[[], object] | None = None
    instead: Callable[[], object] | None = None


@exposed
class Notice(Dialog):
    def _ready(self) -> None:
        self.words: Label = self.get_node("%Words")
        self._waiting: deque[Message] = deque()
        self._told: set[str] = set()
        self.button("Ok").pressed.connect(lambda: self._next(self._waiting[0].then))
        self.button("Instead").pressed.connect(lambda: self._next(self._waiting[0].instead))

    def _input(self, event: InputEvent) -> None:
        if self.visible and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._next(None)

    def tell(self, title: str, words: str) -> None:
        self.ask(Message(title, words))

    def ask(self, message: Message) -> None:
        self._waiting.append(message)
        if len(self._waiting) == 1:
            self._present()

    def tell_once(self, title: str, words: str) -> None:
        if words not in self._told:
            self._told.add(words)
            self.tell(title, words)

    def _present(self) -> None:
        message = self._waiting[0]
        self.words.text = message.words[:LONGEST].encode(errors="replace").decode()
        self.button("Instead").visible = message.instead is not None
        self.button("Ok").text = tr("Play on as it was") if message.then else tr("I see")
        self.open(message.title, danger=message.then is None, focus=self.button("Ok"))

    def _next(self, chosen: Callable[[], object] | None) -> None:
        self._waiting.popleft()
        self.hide()
        if self._waiting:
            self._present()
        if chosen:
            chosen()
