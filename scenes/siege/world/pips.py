"""The plate of pips under an enemy: one for each piece left in its outer layer."""

from shrinehold.art import Picture, Studio
from shrinehold.art.document import Element
from shrinehold.art.geometry import placed
from shrinehold.art.parts import use

ROW, STEP, SCALE = 5, 23, 0.74
MOST = 20


def pips(studio: Studio, style: str, pieces: int) -> Picture:
    """Anchored at the middle of its first row."""
    pieces = min(pieces, MOST)
    columns, rows = min(pieces, ROW), -(-pieces // ROW)
    left = -(columns - 1) * STEP / 2
    box = {"x": left - 17, "y": -14, "width": 34 - 2 * left, "height": 5 + rows * STEP, "rx": 12}
    plate = Element("rect", {"fill": "panel"} | {name: str(value) for name, value in box.items()})
    places = (placed(left + index % ROW * STEP, index // ROW * STEP, SCALE) for index in range(pieces))
    return studio.compose("icon", plate, *(use(f"icons/pip_{style}", at) for at in places))
