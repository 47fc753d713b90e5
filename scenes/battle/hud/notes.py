"""The line over the foot of the field that says why something was refused."""

from godot import Control, Tween, VBoxContainer, exposed
from scenes.sound import speaker
from scenes.ui.nodes import write


@exposed
class Notes(VBoxContainer):
    _fading: Tween | None = None

    def refuse(self, why: str) -> None:
        note: Control = self.get_node("%Refusal")
        write(self, "%RefusalText", why)
        speaker.play("ui_refuse")
        if self._fading:
            self._fading.kill()
        note.visible, note.modulate.a = True, 1
        self._fading = self.create_tween().set_ignore_time_scale(True)
        self._fading.tween_property(note, "modulate:a", 0.0, 0.4).set_delay(2)
        self._fading.tween_callback(note.hide)
