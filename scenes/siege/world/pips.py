"""What a figure cannot show by itself: the pips of its outer layer, a bar for much body, and a squad's number."""

from shrinehold.art import Picture, Studio
from shrinehold.art.document import Element
from shrinehold.art.geometry import placed
from shrinehold.art.parts import use

ROW, STEP, SCALE = 5, 23, 0.74
MOST = 20
# A picture cannot hold text, so the digits are strokes. Each is 10 wide and 16 tall, from its top left corner.
DIGITS = (
    "M5 0C-2 0-2 16 5 16S12 0 5 0",
    "M2 3L6 0V16",
    "M0 4C1-2 10-1 10 4Q10 8 0 16H10",
    "M1 1C10-3 13 7 4 7C14 7 11 19 0 15",
    "M8 16V0L0 11H11",
    "M9 0H2L1 7C13 3 13 19 0 15",
    "M8 0C-2 1-2 16 5 16C12 16 11 4 1 8",
    "M0 0H10L4 16",
    "M5 7C-2 6 0 0 5 0S12 6 5 7C-3 9 0 16 5 16S13 9 5 7",
    "M2 16C12 15 12 0 5 0C-2 0-1 12 9 8",
)
DIGIT_STEP = 15


def pips(studio: Studio, style: str, pieces: int) -> Picture:
    """Anchored at the middle of its first row."""
    pieces = min(pieces, MOST)
    columns, rows = min(pieces, ROW), -(-pieces // ROW)
    left = -(columns - 1) * STEP / 2
    box = {"x": left - 17, "y": -14, "width": 34 - 2 * left, "height": 5 + rows * STEP, "rx": 12}
    plate = Element("rect", {"fill": "panel"} | {name: str(value) for name, value in box.items()})
    places = (placed(left + index % ROW * STEP, index // ROW * STEP, SCALE) for index in range(pieces))
    return studio.compose("icon", plate, *(use(f"icons/pip_{style}", at) for at in places))


def tally(studio: Studio, number: int) -> Picture:
    """The number after a multiplication sign, anchored at its middle."""
    digits = [DIGITS[int(each)] for each in str(number)]
    left = -(len(digits) + 0.5) * DIGIT_STEP / 2
    plate = {"x": left - 5, "y": -12, "width": 10 - 2 * left, "height": 24, "rx": 7, "fill": "ink", "class": "flat"}
    pen = {"stroke": "paper", "stroke-width": "3.4"}
    strokes = [Element("path", pen | {"d": f"M{left} -1l7 7m0-7l-7 7", "stroke-width": "2.6"})]
    for place, digit in enumerate(digits):
        strokes.append(
            Element("path", pen | {"d": digit, "transform": f"translate({left + 12 + place * DIGIT_STEP} -8)"})
        )
    return studio.compose("icon", Element("rect", {name: str(value) for name, value in plate.items()}), *strokes)


def bar(studio: Studio, share: float, paint: str) -> Picture:
    """Anchored at its middle."""
    box = {"x": "-32", "y": "-4", "height": "8"}
    well = Element("rect", {"fill": "well", "width": "64", "rx": "3", **box})
    return studio.compose(
        "icon", well, Element("rect", {"fill": paint, "class": "inside", "width": f"{64 * share + 0.1}", **box})
    )
