"""Every hotkey: its name as an input action, where it works, and the keys that it has until a player picks others.

A key is a place on the keyboard, named as on a US one. So W, A, S and D lie together in any layout.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from godot import KEY_NONE, OS, DisplayServer, InputEventKey, InputMap
from shrinehold.core.language import later, tr
from shrinehold.core.mode import MODE_NAMES

Bindings = Mapping[str, Sequence[str]]  # Only of those actions whose keys the player has changed.

EVERYWHERE = MODE_NAMES
MAPS = ("kingdom", "siege", "battle")
RESERVED = ("Escape", "Enter", "Kp Enter", "Tab", "Shift", "Ctrl", "Alt", "Meta")  # Menus and the desktop need these.
SIGNS = {"Equal": "=", "Minus": "−", "Kp Add": "+", "Escape": "Esc"}
KEY_WORDS = {"Space": later("Space"), "Home": later("Home"), "Backspace": later("Backspace")}


class Hotkey(NamedTuple):
    does: str
    modes: tuple[str, ...]
    keys: tuple[str, ...]
    number: int | None = None  # Fills the blank of `does`.

    @property
    def label(self) -> str:
        return tr(self.does, n=self.number)


HOTKEYS = {
    "onward": Hotkey(later("Move the game on"), EVERYWHERE, ("Space",)),
    "undo": Hotkey(later("Undo"), ("kingdom", "duel", "battle"), ("Z", "Backspace")),
    "show_threats": Hotkey(later("Show threatened hexes"), ("battle",), ("T",)),
    "next_task": Hotkey(later("Go to the next task"), ("kingdom",), ("N",)),
    "show_army": Hotkey(later("Open the army"), ("kingdom",), ("R",)),
    "show_yields": Hotkey(later("Show yields"), ("kingdom",), ("Y",)),
    "next_target": Hotkey(later("Change a defender's target"), ("siege",), ("T",)),
    "reroll": Hotkey(later("Pay for new cards"), ("siege",), ("G",)),
    "call_wave": Hotkey(later("Call the next assault"), ("siege",), ("N",)),
    "upgrade": Hotkey(later("Train a building"), ("siege",), ("U",)),
    "move_building": Hotkey(later("Move a building"), ("siege",), ("M",)),
    **{
        f"speed_{n}": Hotkey(later("Speed {n}×"), ("siege",), (key,), n)
        for n, key in zip((1, 2, 4), "ZXC", strict=True)
    },
    **{
        f"power_{n}": Hotkey(later("Use power {n}"), ("siege", "duel") if n == 1 else ("siege",), (key,), n)
        for n, key in enumerate("QERF", 1)
    },
    "pan_up": Hotkey(later("Pan or face up"), (*MAPS, "duel"), ("W", "Up")),
    "pan_left": Hotkey(later("Pan or face left"), (*MAPS, "duel"), ("A", "Left")),
    "pan_down": Hotkey(later("Pan or face down"), (*MAPS, "duel"), ("S", "Down")),
    "pan_right": Hotkey(later("Pan or face right"), (*MAPS, "duel"), ("D", "Right")),
    "zoom_in": Hotkey(later("Zoom in"), MAPS, ("Equal", "Kp Add")),
    "zoom_out": Hotkey(later("Zoom out"), MAPS, ("Minus", "Kp Subtract")),
    "zoom_home": Hotkey(later("Bring the camera home"), MAPS, ("Home",)),
    **{f"choose_{n}": Hotkey(later("Choose number {n}"), EVERYWHERE, (str(n),), n) for n in range(1, 10)},
    "codex": Hotkey(later("Open the codex"), EVERYWHERE, ("F1",)),
    "quick_save": Hotkey(later("Save the game"), EVERYWHERE, ("F5",)),
    "fullscreen": Hotkey(later("Fill the screen"), EVERYWHERE, ("F11",)),
}


def keys_of(action: str, bindings: Bindings) -> tuple[str, ...]:
    return tuple(bindings.get(action, HOTKEYS[action].keys))


def rivals(action: str, key: str, bindings: Bindings) -> list[str]:
    """The other actions that have this key in a mode in which `action` works."""
    modes = set(HOTKEYS[action].modes)
    near = (other for other, hotkey in HOTKEYS.items() if other != action and modes & set(hotkey.modes))
    return [other for other in near if key in keys_of(other, bindings)]


def rebound(action: str, key: str, bindings: Bindings) -> dict[str, tuple[str, ...]]:
    """`key` becomes the action's first. An action that loses its only key by that gets the one set free, if it can."""
    had = keys_of(action, bindings)
    changed = {each: keys_of(each, bindings) for each in HOTKEYS}
    changed[action] = (key, *(each for each in had[1:] if each != key))
    for rival in rivals(action, key, bindings):
        left = tuple(each for each in changed[rival] if each != key)
        changed[rival] = left or tuple(freed for freed in had[:1] if not rivals(rival, freed, changed))
    return {each: keys for each, keys in changed.items() if keys != HOTKEYS[each].keys}


def bind(bindings: Bindings) -> None:
    """Fills the engine's input map."""
    for action in HOTKEYS:
        if InputMap.has_action(action):
            InputMap.erase_action(action)
        InputMap.add_action(action)
        for key in keys_of(action, bindings):
            event = InputEventKey()
            event.physical_keycode, event.device = OS.find_keycode_from_string(key), -1
            if event.physical_keycode != KEY_NONE:
                InputMap.action_add_event(action, event)


def key_name(action: str) -> str:
    """What is printed on the action's first key, or nothing if it has none."""
    events = InputMap.action_get_events(action) if InputMap.has_action(action) else []
    event = next((each for each in events if isinstance(each, InputEventKey)), None)
    if event is None:
        return ""
    key = event.physical_keycode or event.keycode
    # Some layouts have their digits behind Shift, but players still call those keys by their numbers.
    if DisplayServer.get_name() != "headless" and ord("9") < key < 127:
        key = DisplayServer.keyboard_get_label_from_physical(key) or key
    name = OS.get_keycode_string(key)
    return tr(KEY_WORDS[name]) if name in KEY_WORDS else SIGNS.get(name, name)
