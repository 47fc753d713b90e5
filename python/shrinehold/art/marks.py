"""A drawing between reading and shading: a flat list of marks, back to front."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from shrinehold.art.geometry import IDENTITY, Box, Matrix, Point
from shrinehold.art.paths import points_along


class Style(NamedTuple):
    """How one kind of thing is finished."""

    silhouette: float
    shadow: bool
    inked: bool = True


STYLES = {
    "figure": Style(silhouette=6, shadow=True),
    "building": Style(silhouette=5, shadow=True),
    "object": Style(silhouette=3.8, shadow=False),
    "icon": Style(silhouette=2.4, shadow=False),
    "scenery": Style(silhouette=0, shadow=True, inked=False),
    "scene": Style(silhouette=0, shadow=False, inked=False),
}


class Kind(Enum):
    SOLID = "solid"
    LIMB = "limb"
    FLAT = "flat"
    GLOW = "glow"


@dataclass(slots=True)
class Shape:
    kind: Kind
    path: str
    matrix: Matrix = IDENTITY
    fill: tuple[str, ...] = ()
    """No colour, one, or the stops of a gradient from top to bottom."""
    stroke: str | None = None
    width: float | None = None
    dashes: str = ""
    opacity: float = 1
    inside: list["Shape"] = field(default_factory=list)
    _points: list[Point] = field(init=False, default_factory=list)

    def points(self) -> list[Point]:
        if not self._points:
            a, b, c, d, e, f = self.matrix
            self._points = [(a * x + c * y + e, b * x + d * y + f) for x, y in points_along(self.path)]
            if self.width and self.kind is not Kind.SOLID:
                self._points = Box.around(self._points).grown(self.width * self.matrix.scale / 2).corners
        return self._points

    def moved(self, by: Matrix) -> "Shape":
        return replace(self, matrix=by @ self.matrix, inside=[shape.moved(by) for shape in self.inside])


@dataclass(slots=True)
class Pasted:
    """An ordinary SVG or a bitmap, which is drawn as it is."""

    svg: str
    box: Box
    matrix: Matrix = IDENTITY
    opaque: bool = False
    """It fills its box, so it stands in a frame in the world, and needs no backdrop on a card."""

    def points(self) -> list[Point]:
        return [self.matrix.move(corner) for corner in self.box.corners]

    def moved(self, by: Matrix) -> "Pasted":
        return replace(self, matrix=by @ self.matrix)


@dataclass(slots=True)
class Drawing:
    """Marks that share a silhouette and a shadow. A scene holds other drawings among its marks."""

    style: Style
    marks: list["Mark"]
    matrix: Matrix = IDENTITY
    head: Box | None = None
    """What a portrait shows, if the drawing says."""

    def points(self) -> list[Point]:
        return [self.matrix.move(corner) for corner in self.box().corners]

    def moved(self, by: Matrix) -> "Drawing":
        return replace(self, matrix=by @ self.matrix)

    def outline(self) -> list[Point]:
        """Points around the thing itself, without its glow."""
        lit = (mark for mark in self.marks if not (isinstance(mark, Shape) and mark.kind is Kind.GLOW))
        return [point for mark in lit for point in mark.points()]

    def box(self) -> Box:
        return Box.around(self.outline())


Mark = Shape | Pasted | Drawing
