"""Makes the engine follow the settings: its window, its input map and its time."""

from collections.abc import Callable
from typing import Any

from godot import DisplayServer, Node, Window
from scenes.settings import keys
from scenes.settings.current import WindowMode, settings
from scenes.ui import clock

WINDOW_MODES = {
    "windowed": Window.MODE_WINDOWED,
    "maximised": Window.MODE_MAXIMIZED,
    "fullscreen": Window.MODE_FULLSCREEN,
}


def obey_settings(node: Node) -> None:
    window = node.get_window()

    def set_mode(mode: WindowMode) -> None:
        if DisplayServer.get_name() != "headless":
            window.mode = WINDOW_MODES[mode]

    _follow(node, "keys", keys.bind)
    _follow(node, "animation_speed", clock.set_speed)
    _follow(node, "interface_scale", lambda percent: window.set_content_scale_factor(percent / 100))
    _follow(node, "window_mode", set_mode, already="windowed")


def _follow(node: Node, name: str, obey: Callable[[Any], object], already: object = None) -> None:
    """Only when that one changes. A window that the player has maximised by hand must not shrink with the volume."""

    def look() -> None:
        nonlocal already
        if (value := getattr(settings, name)) != already:
            already = value
            obey(value)

    settings.watch(node, look)
