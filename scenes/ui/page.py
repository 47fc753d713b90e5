"""A screen that takes a menu's place until it is closed: the settings, the codex, a lobby."""

from collections.abc import Callable

from godot import Control, InputEvent, Node, signal
from scenes.sound import speaker
from scenes.ui.dialog import Dialog
from scenes.ui.nodes import make


class Page(Dialog):
    """A dialog with a `%Back` button, which Esc presses too."""

    closed = signal()

    def _ready(self) -> None:
        self.button("Back").pressed.connect(self.close)

    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and not self.under_a_notice:
            self.get_viewport().set_input_as_handled()
            self.close()

    def close(self) -> None:
        self.closed.emit()


def open_page(host: Node, scene: str, back: Callable[[], object]) -> Control:
    """`scene` is any whose root emits `closed`. It is then freed, and `back` is called."""
    page = make(Control, scene)

    def close() -> None:
        if not page.is_queued_for_deletion():
            speaker.play("ui_close")
            page.hide()
            page.queue_free()
            back()

    page.connect("closed", close)
    host.add_child(page)
    return page
