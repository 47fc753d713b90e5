"""Catches the words that scripts draw by themselves, on maps and boards, where no label holds them."""

import inspect
from collections import defaultdict
from contextlib import contextmanager
from typing import NamedTuple
from unittest import mock

from godot import CanvasItem, Rect2, Transform2D, Vector2


class Drawn(NamedTuple):
    text: str
    box: Rect2  # Round its letters, in the node's own space.
    size: int
    cut: bool  # It is wider than the width that it was given.


async def drawn_text(root):
    """Has everything drawn anew, and gives what each node wrote, by its instance id."""
    with _listening() as written:
        for item in root.find_children("*", "CanvasItem", True, False):
            if inspect.ismethod(getattr(item, "_draw", None)) or item.has_connections("draw"):
                item.queue_redraw()
        await root.get_tree().process_frame
    return written


@contextmanager
def _listening():
    written, moved = defaultdict(dict), {}
    draw_string, set_transform = CanvasItem.draw_string, CanvasItem.draw_set_transform

    def write(item, font, pos, text, alignment=0, width=-1, font_size=16, *more, **named):
        wide = font.get_string_size(text, font_size=font_size).x
        left = pos.x + max(0, width - wide) * (0, 0.5, 1, 0)[alignment]
        box = moved.get(item.get_instance_id(), Transform2D()) * Rect2(
            left, pos.y - font_size * 0.7, wide, font_size * 0.7
        )
        if text.strip():
            written[item.get_instance_id()][text, tuple(pos)] = Drawn(text, box, font_size, 0 < width < wide - 1)
        draw_string(item, font, pos, text, alignment, width, font_size, *more, **named)

    def move(item, position, rotation=0, scale=Vector2.ONE):
        moved[item.get_instance_id()] = Transform2D(rotation, scale, 0, position)
        set_transform(item, position, rotation, scale)

    with mock.patch.multiple(CanvasItem, draw_string=write, draw_set_transform=move):
        yield written
