"""What a figure cannot show by itself: the pips of its outer layer when it is pointed at, and a bar for much body."""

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


def bar(studio: Studio, share: float, paint: str) -> Picture:
    """Anchored at its middle."""
    box = {"x": "-32", "y": "-4", "height": "8"}
    well = Element("rect", {"fill": "well", "width": "64", "rx": "3", **box})
    return studio.compose(
        "icon", well, Element("rect", {"fill": paint, "class": "inside", "width": f"{64 * share + 0.1}", **box})
    )
