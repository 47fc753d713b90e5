"""The list of hotkeys. A click on one waits for its new key."""

from functools import partial

from godot import OS, Button, Control, InputEvent, InputEventKey, InputEventMouseButton, VBoxContainer, exposed
from scenes.settings.current import settings
from scenes.settings.keys import HOTKEYS, RESERVED, key_name, rebound, rivals
from scenes.ui.nodes import fill, write
from shrinehold.core.language import tr


@exposed
class KeysTab(VBoxContainer):
    waiting: str | None = None  # The action whose key is asked for.

    def _ready(self) -> None:
        self._rows: dict[str, Control] = {}
        for row, action in fill(self.get_node("%Rows"), Control, "settings/key_row", list(HOTKEYS)):
            self._rows[action] = row
            self.button(action).pressed.connect(partial(self._ask, action))
        self.get_node("%Reset").connect("pressed", self._reset)
        self.refresh()

    def _input(self, event: InputEvent) -> None:
        if not (self.waiting and event.is_pressed() and not event.is_echo()):
            return
        if isinstance(event, InputEventKey):
            self.get_viewport().set_input_as_handled()
            self._take(self.waiting, OS.get_keycode_string(event.physical_keycode))
        elif isinstance(event, InputEventMouseButton):
            self.refresh()

    def button(self, action: str) -> Button:
        button: Button = self._rows[action].get_node("Key")
        return button

    def refresh(self, status: str = "") -> None:
        self.waiting = None
        for action, row in self._rows.items():
            write(row, "Does", HOTKEYS[action].label)
            self.button(action).text = key_name(action) or tr("No key")
        write(self, "%Status", status or tr("Click a key to change it. Actions of different modes can share one."))

    def _ask(self, action: str) -> None:
        self.refresh(tr("Press the new key for “{action}”, or Esc to keep the old one.", action=HOTKEYS[action].label))
        self.waiting, self.button(action).text = action, tr("Press a key")

    def _take(self, action: str, key: str) -> None:
        if key == "Escape":
            self.refresh()
        elif not key or key in RESERVED:
            write(self, "%Status", tr("Menus need that key. Press another, or Esc to keep the old one."))
        else:
            losers = rivals(action, key, settings.keys)
            settings.change(keys=rebound(action, key, settings.keys))
            self.refresh(" ".join(map(_fate, losers)))

    def _reset(self) -> None:
        settings.change(keys={})
        self.refresh()


def _fate(action: str) -> str:
    if key := key_name(action):
        return tr("“{action}” had that key, and is now on {key}.", action=HOTKEYS[action].label, key=key)
    return tr("“{action}” had that key, and now has none.", action=HOTKEYS[action].label)
