"""A small button that is used again for one thing after another."""

from collections.abc import Callable

from godot import Button, exposed
from scenes.ui.pictures import icon
from scenes.ui.tooltip import Tip, on_hover


@exposed
class Task(Button):
    def _ready(self) -> None:
        self.pressed.connect(lambda: self.go())
        on_hover(self, lambda: self._tip)

    def present(self, words: str, icon_name: str, go: Callable[[], object], tip: Tip | None = None) -> None:
        self.text, self.icon, self.go, self._tip = words, icon(icon_name), go, tip
