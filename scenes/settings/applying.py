"""Makes the engine follow the settings: its window, sound, language, input map and time."""

from collections.abc import Callable
from typing import Any

from godot import DisplayServer, Node, Window
from scenes.language import languages
from scenes.settings import keys
from scenes.settings.current import SCALES, WindowMode, settings
from scenes.sound import buses
from scenes.ui import clock

NEEDS_ROOM = "needs_room"
WINDOW_MODES = {
    "windowed": Window.MODE_WINDOWED,
    "maximised": Window.MODE_MAXIMIZED,
    "fullscreen": Window.MODE_FULLSCREEN,
}


def apply_settings(node: Node) -> None:
    window = node.get_window()

    def set_mode(mode: WindowMode) -> None:
        if DisplayServer.get_name() != "headless":
            window.mode = WINDOW_MODES[mode]

    _follow(node, "keys", keys.bind)
    _follow(node, "animation_speed", clock.set_speed)
    _follow(node, "interface_scale", lambda _: _scale(window))
    _follow(node, "language", languages.choose)
    settings.watch(node, _set_volumes)
    _follow(node, "window_mode", set_mode, already="windowed")


def make_room(lobby: Node) -> None:
    """A lobby needs all of 1280 by 720, so the scale stays at 100% or less while one is open."""
    window = lobby.get_window()
    lobby.add_to_group(NEEDS_ROOM)
    lobby.tree_exited.connect(lambda: _scale(window) if window and window.is_inside_tree() else None)
    _scale(window)


def _scale(window: Window) -> None:
    most = 100 if window.get_tree().has_group(NEEDS_ROOM) else SCALES[-1]
    window.content_scale_factor = min(settings.interface_scale, most) / 100


def _set_volumes() -> None:
    buses.set_volumes(settings.master_volume / 100, settings.music_volume / 100, settings.effects_volume / 100)


def _follow(node: Node, name: str, obey: Callable[[Any], object], already: object = None) -> None:
    """Only when that one changes. A window that the player has maximised by hand must not shrink with the volume."""

    def look() -> None:
        nonlocal already
        if (value := getattr(settings, name)) != already:
            already = value
            obey(value)

    settings.watch(node, look)
