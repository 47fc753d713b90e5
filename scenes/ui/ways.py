"""The buttons by which a menu or an end screen is left."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from godot import BoxContainer, Button, exposed
from scenes.ui.nodes import empty, make


class Way(NamedTuple):
    name: str  # Of its button's node.
    label: str
    go: Callable[[], object]
    sure: str = ""  # If given, the first click only shows this question.


@exposed
class Ways(BoxContainer):
    def offer(self, ways: Sequence[Way], *, first_is_gold: bool = True) -> None:
        empty(self)
        for way in ways:
            button = make(Button, "ui/way")
            button.name, button.text = way.name, way.label
            button.theme_type_variation = "GoldButton" if first_is_gold and way is ways[0] else ""
            button.pressed.connect(partial(self._take, way))
            button.focus_exited.connect(partial(button.set_text, way.label))
            self.add_child(button)

    def button(self, name: str) -> Button:
        button: Button = self.get_node(name)
        return button

    def _take(self, way: Way) -> None:
        button = self.button(way.name)
        if way.sure and button.text != way.sure:
            button.text = way.sure
        else:
            button.text = way.label
            way.go()
