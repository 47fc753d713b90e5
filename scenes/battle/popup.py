"""A dialog that Esc puts away."""

from godot import InputEvent
from scenes.ui.dialog import Dialog


class Popup(Dialog):
    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel") and self.is_visible_in_tree() and not self.under_a_notice:
            self.get_viewport().set_input_as_handled()
            self.hide()
