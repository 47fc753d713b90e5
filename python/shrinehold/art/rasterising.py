"""An SVG with what the engine cannot draw, such as a filter or a mask. resvg draws it once, as a bitmap."""

import base64
import binascii
import html
import re
from contextlib import suppress

from shrinehold.art.bitmaps import KEPT_SIDE, Bitmap, keep, open_bitmap, seen_box
from shrinehold.art.document import Allowance, ArtError, Element
from shrinehold.art.geometry import IDENTITY, Box, Matrix, numbers, transform
from shrinehold.art.ordinary import LOCAL, page_of, paste, refuse_scripts_and_text
from shrinehold.art.stylesheet import EFFECTS

MAX_STEPS = 400
"""Of filters, masks and patterns, counted wherever one is used. A step is one pass over the pixels."""
MAX_EMBEDDED = 16

_DATA = re.compile(r"data:image/[\w+.-]+;base64,(.*)", re.DOTALL)
_DEFINITIONS = frozenset({"defs", "symbol", "filter", "mask", "pattern", "marker", "clipPath"})
_LEFT_OUT = frozenset({"style", "metadata", "title", "desc", "foreignObject"})
_FITTING = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio")


def may_need_rasterising(text: str) -> bool:
    """A quick look, which spares most files from being parsed."""
    return any(word in text for word in ("filter", "mask", "marker", "pattern", "image", "mix-blend"))


def needs_rasterising(root: Element) -> bool:
    """Its styles must be inlined."""
    patterns = {name for name, each in root.ids().items() if each.tag == "pattern"}
    return any(
        each.tag == "image"
        or any(each.attributes.get(key, "none") not in ("none", "normal") for key in EFFECTS)
        or any(name in patterns for key in ("fill", "stroke") for name in LOCAL.findall(each.attributes.get(key, "")))
        for each in root.walk()
    )


def rasterise(root: Element) -> Bitmap:
    refuse_scripts_and_text(root)
    _check_embedded(root)
    page = root.view() or page_of(root) or _around_shapes(root)
    if min(page.width, page.height) <= 0:
        raise root.error("the picture draws nothing on its page", "Draw something, or remove the file.")
    inner = Element("g", {key: value for key, value in root.attributes.items() if key not in _FITTING}, root.children)
    body = _write(inner)

    def drawn(view: Box) -> bytes:
        import resvg_py

        scale = KEPT_SIDE / max(view.width, view.height)
        _Cost(root, scale).add(root, IDENTITY, 0)
        size = f'width="{max(1, round(view.width * scale))}" height="{max(1, round(view.height * scale))}"'
        # The inner page is what percentages refer to.
        whole = f'x="{page.left}" y="{page.top}" width="{page.width}" height="{page.height}" viewBox="{_view(page)}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{_view(view)}"><svg {whole}>{body}</svg></svg>'
        try:
            return resvg_py.svg_to_bytes(svg, skip_system_fonts=True, dpi=96)
        except BaseException as problem:
            # A panic in Rust arrives as a BaseException, of a class that cannot be imported.
            if not isinstance(problem, ValueError) and type(problem).__name__ != "PanicException":
                raise
            raise root.error(f"the picture cannot be drawn: {str(problem)[:200]}", "Export it as PNG.") from None

    image = open_bitmap(drawn(page))
    left, top, right, bottom = seen_box(image)
    if max(right - left, bottom - top) < KEPT_SIDE * 0.75:
        # A small drawing on a large page is drawn again from close by.
        pixel = max(page.width, page.height) / KEPT_SIDE
        close = Box(*(at + pixels * pixel for at, pixels in zip(page[:2] * 2, (left, top, right, bottom), strict=True)))
        image = open_bitmap(drawn(close.grown(2 * pixel)))
    return keep(image)


def _view(box: Box) -> str:
    return f"{box.left} {box.top} {box.width} {box.height}"


def _around_shapes(root: Element) -> Box:
    """For a file that states no page. The margin is for what a blur spreads."""

    def plain(element: Element) -> Element:
        kept = {key: value for key, value in element.attributes.items() if key not in (*EFFECTS, "fill", "stroke")}
        return Element(element.tag, kept, list(map(plain, element.children)), "", element.line, element.column)

    box = paste(plain(root)).box
    return box.grown(max(box.width, box.height) / 4)


def _check_embedded(root: Element) -> None:
    """resvg would read any file that an `href` names, and unpack a bitmap of any size."""
    count, ids = 0, {f"#{name}" for name in root.ids()}
    for element in root.walk():
        href = element.attributes.get("href", "")
        if element.tag not in ("image", "feImage") or (element.tag == "feImage" and href in ids):
            continue
        if not (found := _DATA.fullmatch(href.strip())):
            message = f"the picture holds <{element.tag}>, which refers to another file"
            raise element.error(message, "Embed the bitmap in the SVG, or use the bitmap itself as the picture.")
        if (count := count + 1) > MAX_EMBEDDED:
            raise element.error(f"the picture holds more than the limit of {MAX_EMBEDDED} bitmaps", "Export it as PNG.")
        try:
            data = base64.b64decode(found[1])
            open_bitmap(data)
        except (binascii.Error, ValueError):
            raise element.error("the bitmap in the picture is damaged", "Embed it again.") from None
        except ArtError as problem:
            raise element.error(f"in <{element.tag}>, {problem.message}", problem.hint) from None
        # With no type stated, resvg goes by the bytes that were just checked.
        element.attributes["href"] = f"data:;base64,{base64.b64encode(data).decode()}"


class _Cost:
    """Follows every reference as the renderer would. It cannot be stopped once it draws, so this comes first."""

    def __init__(self, root: Element, pixels_in_a_unit: float) -> None:
        self._targets, self._scale = root.ids(), pixels_in_a_unit
        self._allowance, self._steps = Allowance(), 0.0

    def add(self, element: Element, matrix: Matrix, depth: int) -> None:
        self._allowance.spend(element, depth)
        attributes = element.attributes
        if attributes.get("display") == "none":
            return
        with element.blamed():
            matrix @= transform(attributes.get("transform", ""))
            self._steps += self._steps_of(element, matrix)
        if self._steps > MAX_STEPS:
            message = f"the picture's filters and masks go past the limit of {MAX_STEPS} steps"
            raise element.error(message, "Export it as PNG.")
        named = [name for key, value in attributes.items() if key != "href" for name in LOCAL.findall(value)]
        for name in [*named, attributes.get("href", "")[1:]]:
            if name in self._targets:
                self.add(self._targets[name], matrix, depth + 1)
        for child in element.children:
            if child.tag not in _DEFINITIONS:
                self.add(child, matrix, depth + 1)

    def _steps_of(self, element: Element, matrix: Matrix) -> float:
        def largest(key: str, usual: str) -> float:
            return max(map(abs, numbers(element.attributes.get(key, usual))), default=0)

        match element.tag:
            case "feTurbulence":
                return 2 * largest("numOctaves", "1")
            case "feConvolveMatrix":
                return largest("order", "3") ** 2 / 4
            case "feMorphology":
                return 1 + (2 * largest("radius", "0") * matrix.scale * self._scale) ** 2 / 20
            case "mask" | "pattern" | "image":
                return 1
        functions = LOCAL.sub("", element.attributes.get("filter", "")).count("(")  # As in `blur(2px)`.
        return functions + element.tag.startswith("fe")


def _write(element: Element) -> str:
    """Without an editor's own notes, whose namespaces are not declared here."""
    # resvg takes no quotes in an attribute's `url()`.
    kept = {
        key: LOCAL.sub(r"url(#\1)", value)
        for key, value in element.attributes.items()
        if ":" not in key and key != "xmlns"
    }
    with suppress(KeyError):  # It is read only from CSS.
        kept["style"] = f"mix-blend-mode:{re.sub('[^a-z-]', '', kept.pop('mix-blend-mode'))}"
    if element.tag == "a":
        kept.pop("href", None)
    written = "".join(f' {key}="{html.escape(value)}"' for key, value in kept.items())
    children = (child for child in element.children if ":" not in child.tag and child.tag not in _LEFT_OUT)
    return f"<{element.tag}{written}>{''.join(map(_write, children))}</{element.tag}>"
