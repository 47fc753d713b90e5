"""A label that names the key of an input action, whichever the player has given it."""

from godot import Label, export, exposed
from scenes.settings.current import settings
from scenes.settings.keys import key_name


@exposed
class KeyCap(Label):
    action = export(str, default="")

    def _ready(self) -> None:
        self.auto_translate_mode = Label.AUTO_TRANSLATE_MODE_DISABLED
        settings.watch(self, lambda: self.stand_for(self.action))

    def stand_for(self, action: str) -> None:
        self.action, self.text = action, key_name(action)
        self.self_modulate.a = bool(self.text)
