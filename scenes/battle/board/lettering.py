"""Numbers and icons drawn over the field, each by its middle."""

from functools import cache

from godot import HORIZONTAL_ALIGNMENT_CENTER, CanvasItem, Color, Font, Rect2, Texture2D, ThemeDB, Vector2
from scenes.ui.palette import INK, WHITE

WIDEST = 240


@cache
def _font() -> Font:
    return ThemeDB.get_project_theme().get_font("font", "Heading")


def draw_words(on: CanvasItem, at: Vector2, words: str, size: int, paint: Color = WHITE) -> None:
    """Words in ink need no outline."""
    start = at + Vector2(-WIDEST / 2, size * 0.36)
    if paint != INK:
        on.draw_string_outline(_font(), start, words, HORIZONTAL_ALIGNMENT_CENTER, WIDEST, size, 4, INK)
    on.draw_string(_font(), start, words, HORIZONTAL_ALIGNMENT_CENTER, WIDEST, size, paint)


def draw_icon(on: CanvasItem, picture: Texture2D, at: Vector2, size: float) -> None:
    on.draw_texture_rect(picture, Rect2(at - Vector2(size, size) / 2, Vector2(size, size)), False)
