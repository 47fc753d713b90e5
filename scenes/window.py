"""The window's icon, name, smallest size and sharpness."""

from godot import DisplayServer, Image, Node, Vector2i, Window
from scenes.ui.pictures import source_of
from shrinehold.core import system

SMALLEST = Vector2i(960, 540)


def dress_window(node: Node) -> None:
    if DisplayServer.get_name() == "X11":
        system.end_when_display_is_lost()
    window, icon = node.get_window(), Image()
    icon.load_svg_from_string(source_of("app"))
    DisplayServer.set_icon(icon)
    window.min_size = SMALLEST
    window.size_changed.connect(lambda: _sharpen(window))
    _sharpen(window)
    # The engine adds "(DEBUG)" to the title as it starts.
    node.get_tree().process_frame.connect(lambda: DisplayServer.window_set_title("Shrinehold"), Node.CONNECT_ONE_SHOT)


def _sharpen(window: Window) -> None:
    """In a small window, text and pictures are drawn at twice their size, or those on a tilted card would blur."""
    scale = window.get_final_transform().get_scale().y
    window.oversampling_override = scale * 2 if scale < 1.6 else 0
