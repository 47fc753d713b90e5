"""An ordinary SVG, as a drawing program saves it: only what is known to be harmless and drawable is kept."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress

from shrinehold.art.document import Allowance, Element
from shrinehold.art.geometry import FURTHEST, IDENTITY, Box, Matrix, Point, number, placed, transform
from shrinehold.art.marks import Pasted
from shrinehold.art.paths import SHAPES, path_of, points_along, rectangle
from shrinehold.art.stylesheet import PROPERTIES

_GROUPS = frozenset({"svg", "g", "a", "switch", "symbol"})
_KEPT = SHAPES | _GROUPS | {"use", "defs", "clipPath", "linearGradient", "radialGradient", "stop"}
_DRAWN = SHAPES | (_GROUPS - {"symbol"}) | {"use"}
_PLACING = frozenset(
    {"id", "href", "transform", "d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
    | {"x1", "y1", "x2", "y2", "fx", "fy", "offset", "gradientUnits", "gradientTransform", "spreadMethod"}
    | {"clipPathUnits"}
)
_REFUSED = {
    "script": "Remove it: content never runs code.",
    "text": "Turn the text into paths.",
    "flowRoot": "Turn the text into paths.",
}
LOCAL = re.compile(r"""url\(\s*["']?#([^\s"'()]+)["']?\s*\)""")
_PLAIN = re.compile(r"[\w\s#%.,()+-]*")
_UNITS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72, "pc": 16.0}


def paste(root: Element) -> Pasted:
    """The picture, with the box around what it really draws. It changes `root`, whose styles are inlined."""
    refuse_scripts_and_text(root)
    everything = root.ids()
    _prune(root)
    page = root.view() or page_of(root)
    root.attributes = {key: value for key, value in root.attributes.items() if key in PROPERTIES}
    targets = root.ids()
    _check_references(root, targets, everything)
    _open_viewports(root, targets)
    points = list(_Tracer(targets, page).trace(root, IDENTITY, 0, 0))
    box = Box.around(points)
    if page:
        box = Box(*map(max, box[:2], page[:2]), *map(min, box[2:], page[2:]))
    if not points or box.width <= 0 or box.height <= 0:
        raise root.error("the picture draws nothing on its page", "Draw something, or remove the file.")
    # The author's ids are numbered afresh, so that they cannot meet those of the shading around them.
    svg = _write(root, {name: f"own{index}" for index, name in enumerate(targets)})
    edge = rectangle(0, 0, 1000, 1000)
    frame = f"matrix({box.width / 1000:g} 0 0 {box.height / 1000:g} {box.left:g} {box.top:g})"
    clip = f'<clipPath id="page"><path d="{edge}" transform="{frame}"/></clipPath>'
    return Pasted(f'{clip}<g clip-path="url(#page)">{svg}</g>', box)


def refuse_scripts_and_text(element: Element) -> None:
    if element.tag in _REFUSED:
        raise element.error(f"the picture holds <{element.tag}>, which the game cannot draw", _REFUSED[element.tag])
    if key := next((key for key in element.attributes if key.startswith("on")), None):
        raise element.error(f"the picture holds a script in `{key}`", _REFUSED["script"])
    # An editor's own notes are never drawn.
    for child in element.children:
        if ":" not in child.tag and child.tag not in ("foreignObject", "metadata"):
            refuse_scripts_and_text(child)


def _prune(element: Element) -> None:
    element.children = [child for child in element.children if child.tag in _KEPT]
    if element.tag == "a":
        element.attributes.pop("href", None)
    for child in element.children:
        _prune(child)


def _references(element: Element) -> Iterator[tuple[str, str]]:
    for key, value in element.attributes.items():
        if key == "href":
            yield key, value.removeprefix("#") if value.startswith("#") else f" {value}"
        elif key in PROPERTIES:
            yield from ((key, name) for name in LOCAL.findall(value))


def _check_references(root: Element, targets: dict[str, Element], everything: dict[str, Element]) -> None:
    hint = "Refer only to shapes, gradients and clip paths in the same file."
    for element in root.walk():
        for key, name in _references(element):
            if name in everything and name not in targets:
                raise element.error(f"the game cannot draw a <{everything[name].tag}>", hint)
            if name not in targets:
                raise element.error(f"`{key}` refers to `{name.strip()[:60]}`, which is not in the picture", hint)
        for key, value in element.attributes.items():
            rest = LOCAL.sub("", value)
            checked = key in PROPERTIES or key in _PLACING - {"id", "href"}
            if checked and ("url" in rest.lower() or not _PLAIN.fullmatch(rest)):
                raise element.error(f"`{key}` cannot be `{value[:60]}`", hint)


def _open_viewports(root: Element, targets: dict[str, Element]) -> None:
    """An inner <svg>, or a used <symbol>, fits its own page into a box. A transform says the same to any renderer."""
    for element in list(root.walk())[1:]:
        attributes = element.attributes
        inner = targets.get(attributes.get("href", "")[1:]) if element.tag == "use" else element
        if inner is None or (element.tag, inner.tag) not in (("svg", "svg"), ("use", "symbol")):
            continue
        with element.blamed():
            fitted = placed(*(number(attributes.pop(axis, "0")) for axis in "xy"))
            if (view := inner.view()) and (box := page_of(element)):
                scale = min(box.width / view.width, box.height / view.height)
                fitted @= placed(*box.middle, scale) @ placed(-view.middle[0], -view.middle[1])
        attributes["transform"] = f"{attributes.get('transform', '')} matrix({' '.join(map(str, fitted))})".strip()


def page_of(root: Element) -> Box | None:
    with suppress(ValueError, KeyError):
        width, height = (root.attributes[side].strip() for side in ("width", "height"))
        sides = [number(s[:-2]) * _UNITS[s[-2:]] if s[-2:] in _UNITS else number(s) for s in (width, height)]
        return Box(0, 0, *sides)
    return None


class _Tracer:
    """Follows every reference as a renderer would, so that a loop or a flood of copies is found here first."""

    def __init__(self, targets: dict[str, Element], page: Box | None) -> None:
        self._targets, self._page, self._allowance = targets, page, Allowance()

    def trace(self, element: Element, matrix: Matrix, stroke: float, depth: int) -> Iterator[Point]:
        self._allowance.spend(element, depth)
        attributes = element.attributes
        if attributes.get("display") == "none":
            return
        with element.blamed():
            matrix @= transform(attributes.get("transform", ""))
            if max(map(abs, matrix)) > FURTHEST:
                raise ValueError("the transform is too large to be drawn")
            with suppress(ValueError):
                stroke = number(attributes.get("stroke-width", str(stroke)))
            if element.tag in SHAPES:
                yield from self._outline(element, matrix, stroke)
            elif element.tag == "use":
                matrix @= placed(*(number(attributes.get(axis, "0")) for axis in "xy"))
        for _, name in _references(element):
            found = list(self.trace(self._targets[name], matrix, stroke, depth + 1))
            if element.tag == "use" and self._targets[name].tag != "clipPath":
                yield from found
        for child in element.children:
            if child.tag in _DRAWN:
                yield from self.trace(child, matrix, stroke, depth + 1)

    def _outline(self, shape: Element, matrix: Matrix, stroke: float) -> list[Point]:
        if self._page and any(shape.attributes[key].endswith("%") for key in shape.attributes.keys() & _PLACING):
            for key, value in shape.attributes.items():
                if key in _PLACING and value.endswith("%"):
                    side = self._page.height if key in ("y", "cy", "ry", "y1", "y2", "height") else self._page.width
                    shape.attributes[key] = f"{number(value[:-1]) * side / 100:g}"
        points = [matrix.move(point) for point in points_along(path_of(shape.tag, shape.attributes))]
        return Box.around(points).grown(max(stroke, 0.5) * matrix.scale).corners if points else []


def _write(element: Element, ids: dict[str, str]) -> str:
    tag = "g" if element.tag in _GROUPS else element.tag
    written = ""
    for key, value in element.attributes.items():
        if key in ("id", "href"):
            value = ids[value] if key == "id" else "#" + ids[value[1:]]
        elif key in PROPERTIES:
            value = LOCAL.sub(lambda found: f"url(#{ids[found[1]]})", value)
        elif key not in _PLACING or (tag == "g" and key != "transform"):
            continue
        said = html.escape(" ".join(value.split()))
        written += f' {key}="{said}"'
    svg = f"<{tag}{written}>{''.join(_write(child, ids) for child in element.children)}</{tag}>"
    return f"<defs>{svg}</defs>" if element.tag == "symbol" else svg
