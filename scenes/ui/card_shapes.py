"""Where the parts of a card go at each size. A card with little room gives up its picture before any of its words."""

from typing import NamedTuple

from godot import Rect2, Vector2

FULL = Vector2(136, 188)
NARROWEST = 84
LOW, LOW_HEAD = 97, 50  # The height of a card in a hand of two rows, and of its part above the rules.


class Shape(NamedTuple):
    window: Rect2
    ribbon: Rect2
    name: Rect2
    paper: Rect2
    rules: Rect2
    costs: Rect2
    numbers: Rect2
    key: Vector2
    foot: Rect2 | None = None
    names_type: bool = False  # Its foot has room for a word beside the icon.
    name_lines: int = 1


def shapes_for(size: Vector2, long_name: bool) -> list[Shape]:
    """The best first. Each of the others leaves more room for the rules."""
    if size.y <= LOW:
        return [_low(size.x)]
    if size.x >= FULL.x:
        return [_full(0), _full(16), _full(32)]
    return [_narrow(size.x, top, long_name) for top in (106, 92, 78, 64) if top <= size.x + 8]


def _full(rise: float) -> Shape:
    """`rise` is how much of its picture it gives up."""
    return Shape(
        window=Rect2(8, 8, 120, 86 - rise),
        ribbon=Rect2(-4, 88 - rise, 144, 26),
        name=Rect2(5, 89 - rise, 126, 23),
        paper=Rect2(7, 109 - rise, 122, 70 + rise),
        rules=Rect2(11, 115 - rise, 114, 55 + rise),
        costs=Rect2(-7, -8, 0, 100 - rise),
        numbers=Rect2(9, 69 - rise, 118, 19),
        key=Vector2(60, -8),
        foot=Rect2(12, 171, 112, 20),
        names_type=True,
    )


def _narrow(width: float, top: float, long_name: bool) -> Shape:
    """`top` is where the rules begin."""
    band = 33 if long_name else 24
    edge = top - band
    return Shape(
        window=Rect2(5, 6, width - 10, edge - 2),
        ribbon=Rect2(-1, edge, width + 2, band),
        name=Rect2(2, edge, width - 4, band - 2),
        paper=Rect2(4, top - 4, width - 8, FULL.y - top - 2),
        rules=Rect2(7, top, width - 14, FULL.y - top - 13),
        costs=Rect2(-2, -10, 0, edge + 12),
        numbers=Rect2(1, edge - 19, width - 2, 19),
        key=Vector2(width - 20, -8),
        foot=Rect2(width / 2 - 16, 176, 32, 19),
        name_lines=1 + long_name,
    )


def _low(width: float) -> Shape:
    return Shape(
        window=Rect2(4, 4, width - 8, 28),
        ribbon=Rect2(0, 27, width, 22),
        name=Rect2(19, 26, width - 22, 22),
        paper=Rect2(4, 45, width - 8, LOW - 48),
        rules=Rect2(7, 47, width - 14, LOW - 51),
        costs=Rect2(0, 2, 0, 24),
        numbers=Rect2(40, 6, width - 42, 19),
        key=Vector2(2, 29),
    )
