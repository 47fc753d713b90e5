"""Reads a part: resolves its colours, its `<use>` of other parts and its slots into a flat list of marks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from shrinehold.art.document import Allowance, Element
from shrinehold.art.geometry import FURTHEST, IDENTITY, MIRROR, Box, Matrix, number, numbers, placed, short, transform
from shrinehold.art.look import Facing
from shrinehold.art.marks import STYLES, Drawing, Kind, Mark, Shape, Style
from shrinehold.art.palette import INK, PALETTE, colour
from shrinehold.art.paths import SHAPES, path_of, points_along

Finder = Callable[[str], Element]
"""Gives the part of that name, or raises ValueError."""

_ROLES = ("solid", "flat", "inside", "limb", "glow")
_SEEN_FACING = {
    "front": ("east", "south", "west"),
    "back": ("north",),
    "side-on": ("east", "west"),
    "head-on": ("south",),
}
CLASSES = (*_ROLES, "mirrored", *_SEEN_FACING)
_INHERITED = ("fill", "stroke", "stroke-width", "stroke-dasharray")
_NOT_COLOURS = ("data-part", "data-slot", "data-shows", "data-backdrop", "data-head")
_UNDRAWN = ("defs", "title", "desc", "metadata")
_LINE_WIDTH = 1.6
_FULL_FACE = placed(-6, 0)
"""Faces are drawn a little to the right of the middle, where they look east. This brings them round."""


def is_part(root: Element) -> bool:
    return "data-part" in root.attributes


def use(name: str, at: Matrix = IDENTITY, **colours: str) -> Element:
    """What `<use>` says in a file, for drawings that are put together in code."""
    attributes = {"href": name, "transform": f"matrix({' '.join(short(each, 5) for each in at)})"}
    return Element("use", attributes | {f"data-{key}": value for key, value in colours.items()})


def part(style: str, *children: Element) -> Element:
    return Element("svg", {"data-part": style}, list(children))


def style_of(root: Element) -> Style:
    name = root.attributes["data-part"]
    if name not in STYLES:
        raise root.error(f"`data-part` cannot be `{name}`", f"Use one of: {', '.join(STYLES)}.")
    return STYLES[name]


@dataclass(frozen=True, slots=True)
class _Pen:
    """What an element inherits from those around it."""

    root: Element
    matrix: Matrix = IDENTITY
    palette: Mapping[str, str] = field(default_factory=lambda: PALETTE)
    paint: Mapping[str, str] = field(default_factory=dict)
    role: str = "solid"
    opacity: float = 1
    depth: int = 0


class Reader:
    """Reads one drawing. `slots` says what to draw at each `data-slot`; `met` then tells which slots there were."""

    def __init__(
        self, find: Finder, slots: Mapping[str, Sequence[Element]] | None = None, facing: Facing = "east"
    ) -> None:
        self._find = find
        self._facing = facing
        self._slots = slots or {}
        self._allowance = Allowance()
        self._ids: dict[int, dict[str, Element]] = {}
        self.met: set[str] = set()

    def read(self, root: Element, colours: Mapping[str, str] | None = None) -> Drawing:
        drawing = Drawing(style_of(root), [])
        matrix = MIRROR if self._facing == "west" else IDENTITY
        palette = PALETTE | {name: colour(value) for name, value in (colours or {}).items()}
        self._visit(root, _Pen(root, matrix, palette), drawing)
        return drawing

    def _visit(self, element: Element, pen: _Pen, drawing: Drawing) -> None:
        self._allowance.spend(element, pen.depth)
        if element.tag in _UNDRAWN or ":" in element.tag:
            return
        classes = element.attributes.get("class", "").split()
        if any(self._facing not in _SEEN_FACING[name] for name in classes if name in _SEEN_FACING):
            return
        if "front" in classes and self._facing == "south":
            pen = replace(pen, matrix=pen.matrix @ _FULL_FACE)
        with element.blamed():
            for outer in (pen, replace(pen, matrix=pen.matrix @ MIRROR)) if "mirrored" in classes else (pen,):
                inner = _inherit(element, classes, outer)
                if inner.matrix.scale > 1e-4:
                    self._draw(element, inner, drawing)

    def _draw(self, element: Element, pen: _Pen, drawing: Drawing) -> None:
        if "data-head" in element.attributes and not drawing.head:
            drawing.head = _head(element.attributes["data-head"], pen.matrix)
        if element.tag in SHAPES:
            _add(_shape(element, pen), pen.role, drawing.marks)
        elif element.tag == "use":
            self._use(element, pen, drawing)
        elif element.tag in ("g", "svg"):
            slot = element.attributes.get("data-slot", "")
            self.met.add(slot)
            for child in self._slots.get(slot) or element.children:
                self._visit(child, pen, drawing)
        else:
            hint = "A part holds paths, basic shapes, <g> and <use>. Remove `data-part` to draw the file as it is."
            raise element.error(f"a part cannot hold <{element.tag}>", hint)

    def _use(self, element: Element, pen: _Pen, drawing: Drawing) -> None:
        name = element.attributes.get("href", "")
        offset = placed(*(number(element.attributes.get(axis, "0")) for axis in "xy"))
        pen = replace(pen, matrix=pen.matrix @ offset)
        if name.startswith("#"):
            if id(pen.root) not in self._ids:
                self._ids[id(pen.root)] = pen.root.ids()
            target = self._ids[id(pen.root)].get(name[1:])
            if target is None:
                raise ValueError(f"nothing has the id `{name[1:]}`")
            self._visit(target, pen, drawing)
            return
        root = self._find(name)
        if drawing.style == STYLES["scene"] != style_of(root):
            # Things in a scene overlap, so each needs a silhouette and a shadow of its own.
            thing = Drawing(style_of(root), [], pen.matrix)
            drawing.marks.append(thing)
            drawing, pen = thing, replace(pen, matrix=IDENTITY)
        self._visit(root, replace(pen, root=root), drawing)


def _inherit(element: Element, classes: list[str], pen: _Pen) -> _Pen:
    attributes = element.attributes
    if unknown := [name for name in classes if name not in CLASSES]:
        raise ValueError(f"the class `{unknown[0]}` is not one of {', '.join(CLASSES)}")
    swaps = {
        key.removeprefix("data-"): colour(value, pen.palette)
        for key, value in attributes.items()
        if key.startswith("data-") and key not in _NOT_COLOURS
    }
    matrix = pen.matrix @ transform(attributes["transform"]) if "transform" in attributes else pen.matrix
    if max(map(abs, matrix)) > FURTHEST:
        raise ValueError("the transform is too large to be drawn")
    return _Pen(
        pen.root,
        matrix,
        {**pen.palette, **swaps} if swaps else pen.palette,
        {**pen.paint, **{key: attributes[key] for key in _INHERITED if key in attributes}},
        next((name for name in classes if name in _ROLES), pen.role),
        pen.opacity * min(1, max(0, number(attributes.get("opacity", "1")))),
        pen.depth + 1,
    )


def _head(text: str, matrix: Matrix) -> Box:
    values = numbers(text)
    if len(values) != 3 or values[2] * matrix.scale < 1:
        raise ValueError("`data-head` needs three numbers: the x and y of the head's middle, and a radius of 1 or more")
    x, y, radius = values
    return Box.around([matrix.move((x, y))]).grown(radius * matrix.scale)


def _shape(element: Element, pen: _Pen) -> Shape:
    path = path_of(element.tag, element.attributes)
    if not points_along(path):
        raise ValueError("there is nothing to draw")
    fill, stroke = pen.paint.get("fill", "none"), pen.paint.get("stroke")
    stops = () if fill == "none" else tuple(colour(stop, pen.palette) for stop in fill.split())
    line = None if stroke in (None, "none") else colour(str(stroke), pen.palette)
    width = abs(number(pen.paint["stroke-width"])) if "stroke-width" in pen.paint else None
    kind = Kind.FLAT if pen.role == "inside" or (pen.role == "solid" and not stops) else Kind(pen.role)
    if kind is Kind.GLOW and not stops:
        raise ValueError("a glow needs a `fill`")
    if kind is Kind.LIMB or (kind is Kind.FLAT and not stops):
        line = line or INK
    if line and width is None and kind is not Kind.SOLID:
        width = _LINE_WIDTH
    dashes = " ".join(map(short, numbers(pen.paint.get("stroke-dasharray", ""))))
    return Shape(kind, path, pen.matrix, stops, line, width, dashes, pen.opacity)


def _add(shape: Shape, role: str, marks: list[Mark]) -> None:
    if role != "inside":
        marks.append(shape)
        return
    for mark in reversed(marks):
        if isinstance(mark, Shape) and mark.kind is Kind.SOLID:
            mark.inside.append(shape)
            return
    raise ValueError("`inside` needs a solid shape before it")
