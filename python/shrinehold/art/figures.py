"""Dresses a body: every piece of armour, every trait and every body point above the first is drawn on it."""

from shrinehold.art.document import Element
from shrinehold.art.geometry import IDENTITY, MIRROR, Box, Matrix, placed
from shrinehold.art.look import Layer, Look, armour_style
from shrinehold.art.marks import STYLES, Drawing, Kind, Mark, Pasted, Shape
from shrinehold.art.palette import INK, colour
from shrinehold.art.parts import Finder, Reader, part, use
from shrinehold.art.paths import rectangle

PIECES = ("chest", "shield", "helm")
"""A layer's first three pieces. The last here is the first to be lost."""
TRAITS = ("frozen", "burning", "electric", "flesh")

MOST_WORN = 3
"""Up to this much body is worn low on the figure, where a crowd hides it as it hides the rest of the figure."""

_FIGURE_HEIGHT = 90
_PASTED_ROOM = Box(-46, -92, 46, 6)
_FRAMED_ROOM = Box(-36, -80, 36, 0)
_MIDDLES = {"chest": (0, -30), "barding": (0, -30), "shield": (-22, -28), "helm": (1, -64)}
_MATERIALS = {"plate": "steel", "chain": "copper", "wax": "wax"}
_ROW = 9
_MOST_SHOWN = 48


def dress(look: Look, body: Element | Pasted, find: Finder, fillings: dict[str, list[Element]]) -> Drawing:
    """`fillings` go in the slots of the body that are not for armour."""
    layers = [layer for layer in look.armour if layer.pieces > 0]
    if isinstance(body, Pasted):
        turn = MIRROR if look.facing == "west" else IDENTITY
        stood = body.moved(turn @ body.box.stood_in(_FRAMED_ROOM if body.opaque else _PASTED_ROOM))
        side = "foe" if look.type == "enemy" else look.side
        drawing = _framed(stood, side) if body.opaque else Drawing(STYLES["figure"], [stood])
        slots: set[str] = set()
        shown: list[str] = []
    else:
        reader = Reader(find, fillings | _worn(layers), look.facing)
        drawing, slots, shown = (
            reader.read(body, look.colours()),
            reader.met,
            body.attributes.get("data-shows", "").split(),
        )

    def marks(*uses: Element) -> list[Mark]:
        return Reader(find).read(part("figure", *uses)).marks

    size = placed(0, 0, max(0.7, min(1.8, -drawing.box().top / _FIGURE_HEIGHT)))
    for trait in TRAITS:
        if trait in look.traits and trait not in shown:
            behind, before = (marks(use(f"traits/{trait}_{side}", size)) for side in ("back", "front"))
            drawing.marks = behind + drawing.marks + before
    drawing.marks += marks(*_hung(layers, slots))
    if any(layer.shines for layer in layers):
        drawing.marks += marks(use("armour/halo", placed(1, drawing.box().top - 6)))
    # Over every whole building they would bury the town, so a building wears no hearts.
    if look.type == "enemy" and look.body > MOST_WORN:
        drawing.marks += marks(*hearts(look.body, drawing.box().top))
    elif look.type == "enemy":
        drawing.marks += marks(*(use("hearts/one", placed(x, -8, 1.25)) for x in (17, 1)[: max(0, look.body - 1)]))
    return drawing


def _framed(picture: Pasted, side: str) -> Drawing:
    """A picture with a background stands like a cardboard piece, with an edge in the colour of its side."""
    box = Box.around(picture.points())
    edge = rectangle(box.left, box.top, box.width, box.height, corner=3)
    rims = [Shape(Kind.FLAT, edge, stroke=paint, width=width) for paint, width in ((INK, 8), (colour(side), 4))]
    reach = min(box.width, box.height) / 2
    head = Box.around([(box.middle[0], box.top + reach)]).grown(reach * 0.92)
    return Drawing(STYLES["figure"], [picture, *rims], head=head)


def loose_piece(layer: Layer, find: Finder) -> Drawing:
    """The piece that a layer loses next, with its middle at the origin."""
    name = PIECES[layer.pieces - 1] if 1 <= layer.pieces <= len(PIECES) else "shield"
    drawing = Reader(find).read(part("object", _piece(layer, name, Matrix())))
    x, y = drawing.box().middle
    return Drawing(drawing.style, [mark.moved(placed(-x, -y)) for mark in drawing.marks])


def _piece(layer: Layer, name: str, at: Matrix, *, covered: bool = False) -> Element:
    """The shape tells the layer's foremost type, and the colour what it is made of."""
    style = armour_style(layer.types)
    material = _MATERIALS.get(armour_style(set(layer.types) - {"heavy", "blessed"}))
    colours = {style: material} if material and style in ("heavy", "blessed") else {}
    if "blessed" in layer.types and not layer.shines:
        colours = {"blessed": "#b8ad94", "gold": "#8f8468", "white": "#a9a4b4"} | colours
    if covered:
        main = "copper" if style == "chain" else style
        colours[main] = colours.get(main, main) + ".shade"
    return use(f"armour/{style}_{name}", at, **colours)


def _worn(layers: list[Layer]) -> dict[str, list[Element]]:
    """What goes in each slot, innermost first. Each piece is set a little off the one under it, so both show."""
    slots: dict[str, list[Element]] = {}
    for name, (x, y) in _MIDDLES.items():
        needed = PIECES.index(name) + 1 if name in PIECES else 1
        stack = [layer for layer in reversed(layers) if layer.pieces >= needed]
        slots[name] = []
        for under, layer in enumerate(stack):
            out = min(under, 4)
            step = placed(-7 * out, 4 * out) if name == "shield" else placed(0, -4.5 * out)
            at = step @ placed(x, y, 1 + 0.05 * out) @ placed(-x, -y)
            alike = any(armour_style(over.types) == armour_style(layer.types) for over in stack[under + 1 : under + 2])
            slots[name].append(_piece(layer, name, at, covered=alike))
    return slots


def _hung(layers: list[Layer], slots: set[str]) -> list[Element]:
    """Pieces with no slot to go in hang in rows of small shields: a building's, and those past a layer's third."""
    has_slot = [name in slots or (name == "chest" and "barding" in slots) for name in PIECES]
    spare = [
        layer
        for layer in reversed(layers)
        for index in range(min(layer.pieces, _MOST_SHOWN))
        if index >= len(PIECES) or not has_slot[index]
    ][-_MOST_SHOWN:]
    centred = placed(-_MIDDLES["shield"][0], -_MIDDLES["shield"][1])
    places = _rows(len(spare), per_row=5, gap=17)
    return [
        _piece(layer, "shield", placed(x, y - 2, 0.6) @ centred) for layer, (x, y) in zip(spare, places, strict=True)
    ]


def hearts(body: int, over: float) -> list[Element]:
    """A heart for each body point above the first. A crowned one is worth ten, and a horned one a hundred."""
    hundreds, rest = divmod(max(body - 1, 0), 100)
    names = ["hundred"] * min(hundreds, _MOST_SHOWN) + ["ten"] * (rest // 10) + ["one"] * (rest % 10)
    places = _rows(len(names), per_row=_ROW, gap=14)
    return [
        use(f"hearts/{name}", placed(x, over - 9 + y + x * x / 300)) for name, (x, y) in zip(names, places, strict=True)
    ]


def _rows(count: int, per_row: int, gap: float) -> list[tuple[float, float]]:
    """Centred rows, from the bottom up."""
    places = []
    for index in range(count):
        row, column = divmod(index, per_row)
        in_row = min(per_row, count - row * per_row)
        places.append(((column - (in_row - 1) / 2) * gap, -row * gap))
    return places
