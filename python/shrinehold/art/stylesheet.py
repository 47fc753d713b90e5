"""Turns the simple CSS that drawing programs write into attributes, which every renderer reads alike."""

import re
from collections import defaultdict

from shrinehold.art.document import Element

PROPERTIES = frozenset(
    {"fill", "fill-opacity", "fill-rule", "opacity", "color", "display", "visibility", "paint-order"}
    | {"stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"}
    | {"stroke-dasharray", "stroke-dashoffset", "stop-color", "stop-opacity", "clip-path", "clip-rule"}
)

_SELECTOR = re.compile(r"[.#]?[\w-]+")


def inline_styles(root: Element) -> None:
    rules: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
    blocks = [(sheet, block) for sheet in root.walk() if sheet.tag == "style" for block in _blocks(sheet.text)]
    for order, (sheet, block) in enumerate(blocks):
        selectors, _, body = block.partition("{")
        declared = {key: (order, value) for key, value in _declarations(body).items()}
        for selector in map(str.strip, selectors.split(",")):
            if not _SELECTOR.fullmatch(selector):
                hint = "Select by one class, id or tag, or export with presentation attributes."
                raise sheet.error(f"the game cannot follow the style `{selector[:40]}`", hint)
            rules[selector] |= declared
    for element in root.walk():
        attributes = element.attributes
        classes = [f".{name}" for name in attributes.get("class", "").split()]
        for selectors_of_a_rank in ([element.tag], classes, [f"#{attributes.get('id')}"]):
            found = [(*rule, key) for each in selectors_of_a_rank for key, rule in rules.get(each, {}).items()]
            attributes |= {key: value for _, value, key in sorted(found)}
        attributes |= _declarations(attributes.pop("style", ""))


def _blocks(css: str) -> list[str]:
    first, *commented = css.split("/*")
    css = first + "".join(piece.partition("*/")[2] for piece in commented)
    return [block for block in css.split("}") if block.strip()]


def _declarations(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.split(";"))
    declared = {key.strip(): value.replace("!important", "").strip() for key, _, value in pairs}
    return {key: value for key, value in declared.items() if key in PROPERTIES or key in ("filter", "mask")}
