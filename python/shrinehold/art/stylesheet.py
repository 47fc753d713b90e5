"""Turns the CSS that drawing programs write into attributes, which every renderer reads alike."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any
from xml.etree import ElementTree

from shrinehold.art.document import Element

PROPERTIES = frozenset(
    {"fill", "fill-opacity", "fill-rule", "opacity", "color", "display", "visibility", "paint-order"}
    | {"stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"}
    | {"stroke-dasharray", "stroke-dashoffset", "stop-color", "stop-opacity", "clip-path", "clip-rule"}
)
EFFECTS = ("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode")
"""Properties that the engine cannot draw."""
MAX_COMPARISONS = 2_000_000

_READ = PROPERTIES | {*EFFECTS, "flood-color", "flood-opacity", "lighting-color", "color-interpolation-filters"}
_SIMPLER = "Select by class, id or tag, or export with presentation attributes."

Declared = list[tuple[str, str, bool]]
"""Each property, its value, and whether it is `!important`."""


def inline_styles(root: Element) -> None:
    try:
        for element, matched in zip_longest(root.walk(), _matched(root)):
            style = element.attributes.pop("style", "")
            declared = (matched or []) + (_declarations(style) if style else [])
            element.attributes |= {key: value for key, value, _ in sorted(declared, key=lambda each: each[2])}
    except RecursionError:
        raise root.error("the brackets in the picture's styles are nested too deeply", _SIMPLER) from None


def _matched(root: Element) -> list[Declared]:
    """For each element in turn, what the style sheets say of it, the weakest first. Nothing if there are none."""
    if not (rules := list(_rules(root))):
        return []
    # The game's own pictures have no CSS, so the game does not wait for these imports.
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    elements = list(cssselect2.ElementWrapper.from_xml_root(_tree(root)).iter_subtree())
    depth, comparisons = max(len(each.ancestors) for each in elements), 0
    seen: set[str] = set()
    for sheet, rule in rules:
        # A selector with several spaces is tried against every choice of ancestors.
        if (comparisons := comparisons + _comparisons(rule.prelude, len(elements), depth, seen)) > MAX_COMPARISONS:
            raise sheet.error("the picture's styles are too many or too intricate to follow", _SIMPLER)
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError, MemoryError):
            written = tinycss2.serialize(rule.prelude).strip()
            raise sheet.error(f"the game cannot follow the style `{written[:40]}`", _SIMPLER) from None
        declared = _declarations(rule.content)
        for selector in selectors:
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declared)
    return [[each for *_, declared in matcher.match(element) for each in declared] for element in elements]


def _rules(root: Element) -> Iterator[tuple[Element, Any]]:
    """Rules for fonts, animations and other media do not bear on a still picture."""
    for sheet in (each for each in root.walk() if each.tag == "style"):
        import tinycss2

        for rule in tinycss2.parse_stylesheet(sheet.text, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                yield sheet, rule
            elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
                raise sheet.error("the game cannot follow the style `@import`", "Put the styles in the picture itself.")


def _comparisons(prelude: list[Any], elements: int, depth: int, seen: set[str]) -> int:
    """At most, for one rule."""
    import tinycss2

    total = 0
    for selector in tinycss2.serialize(prelude).split(","):
        steps = len(selector.replace(" > ", ">").split()) - 1
        far = selector.count("~") + selector.count(":has") + selector.count(":nth")
        # One class or id is looked up, and not compared with each element.
        looked_up = selector.strip()[:1] in (".", "#") and selector.strip() not in seen and not (steps or far)
        seen.add(selector.strip())
        total += 1 if looked_up else elements ** min(1 + far, 9) * depth ** min(max(steps, 0), 9)
    return total


def _declarations(css: str | list[Any]) -> Declared:
    import tinycss2

    found = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return [
        (each.lower_name, tinycss2.serialize([t for t in each.value if t.type != "comment"]).strip(), each.important)
        for each in found
        if each.type == "declaration" and each.lower_name in _READ
    ]


def _tree(element: Element) -> ElementTree.Element:
    copy = ElementTree.Element(element.tag, element.attributes)
    copy.extend([_tree(child) for child in element.children])
    return copy
