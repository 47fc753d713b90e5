"""Lines of story, one at a time, over a screen that stands still."""

from collections.abc import Callable, Sequence

from godot import Button, ColorRect, InputEvent, InputEventKey, Label, TextureRect, exposed
from scenes.content.shelf import shelf
from scenes.sound import speaker
from scenes.ui.nodes import write
from shrinehold.content.library import Content
from shrinehold.core.language import tr
from shrinehold.scenario.lines import Line


@exposed
class Speech(ColorRect):
    def _ready(self) -> None:
        self.next: Button = self.get_node("%Next")
        self.skip: Button = self.get_node("%Skip")
        self.next.pressed.connect(self._turn)
        self.skip.pressed.connect(self._close)

    def say(self, lines: Sequence[Line], content: Content, then: Callable[[], None]) -> None:
        self._left, self._content, self._then = list(lines), content, then
        self.show()
        self._turn()

    def _input(self, event: InputEvent) -> None:
        if not self.visible or not isinstance(event, InputEventKey):
            return
        if event.is_action_pressed("ui_cancel"):
            self._close()
        elif any(map(event.is_action_pressed, ("onward", "ui_accept"))):
            self._turn()
        else:
            return
        self.get_viewport().set_input_as_handled()

    def _turn(self) -> None:
        if not self._left:
            self._close()
            return
        line = self._left.pop(0)
        shown = self._content.get(line.portrait or "")
        resource = shelf.resource(shown.address) if shown else None
        portrait: TextureRect = self.get_node("%Portrait")
        name: Label = self.get_node("%Speaker")
        portrait.texture = resource.window if resource else None
        portrait.visible = portrait.texture is not None
        name.text = tr(line.speaker) if line.speaker else tr(shown.name) if shown else ""
        name.visible = bool(name.text)
        write(self, "%Saying", tr(line.say))
        self.next.text, self.skip.visible = tr("Next") if self._left else tr("Go on"), bool(self._left)
        speaker.play("ui_open")

    def _close(self) -> None:
        self.hide()
        self._then()
