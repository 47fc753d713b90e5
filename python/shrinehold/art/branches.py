"""Fits a defender out with the branches that it has taken. Each branch's own drawing holds its gear and its livery."""

from collections.abc import Sequence
from dataclasses import replace

from shrinehold.art.document import Element
from shrinehold.art.geometry import IDENTITY, Box, Matrix, placed
from shrinehold.art.marks import Drawing, Mark, Pasted
from shrinehold.art.palette import colour
from shrinehold.art.parts import Finder, Reader, use

GEAR = ("crest", "behind", "before")
"""The ids of the groups that a defender wears, back to front."""

_RISE = 8  # Onto the base that its gear brings.
_SHOULDERS = 0.66  # The share of its height at which a crest is set.
_EMBLEM_ROOMS = (Box(-44, -24, -12, 12), Box(12, -24, 44, 12))


def has_gear(body: Element | Pasted | None) -> bool:
    return isinstance(body, Element) and not body.ids().keys().isdisjoint(GEAR)


def livery_of(body: Element | Pasted | None) -> str:
    """The colour that a branch gives its defender, or nothing."""
    if not isinstance(body, Element) or "data-livery" not in body.attributes:
        return ""
    with body.blamed():
        return colour(body.attributes["data-livery"])


def fitted_out(defender: Drawing, geared: Sequence[Element], emblems: Sequence[Drawing], find: Finder) -> Drawing:
    """`emblems` are of the branches that have no gear. They lean against its foot."""
    rise = _RISE if any("behind" in root.ids() for root in geared) else 0
    shoulders = placed(0, defender.box().top * _SHOULDERS - rise)

    def gear(name: str, at: Matrix = IDENTITY) -> list[Mark]:
        alone = (
            replace(root, children=[Element("defs", children=root.children), use(f"#{name}", at)])
            for root in geared
            if name in root.ids()
        )
        return [mark for root in alone for mark in Reader(find).read(root).marks]

    body = [mark.moved(placed(0, -rise)) for mark in defender.marks]
    leaning = [each.moved(each.box().stood_in(room)) for each, room in zip(emblems, _EMBLEM_ROOMS, strict=False)]
    return Drawing(defender.style, [*gear("crest", shoulders), *gear("behind"), *body, *gear("before"), *leaning])
