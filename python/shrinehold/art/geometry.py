"""SVG's transforms, and the boxes around what is drawn."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
FURTHEST = 1e7

_NUMBER = re.compile(NUMBER)
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^()]*)\)\s*")


def number(text: str) -> float:
    digits = text.strip().removesuffix("px")
    if not _NUMBER.fullmatch(digits) or abs(float(digits)) > FURTHEST:
        raise ValueError(f"`{text[:40]}` is not a number that can be drawn")
    return float(digits)


def numbers(text: str) -> list[float]:
    if _NUMBER.sub("", text).replace("px", "").strip(", \t\r\n"):
        raise ValueError(f"`{text[:40]}` is not a list of numbers")
    return [number(each) for each in _NUMBER.findall(text)]


@lru_cache(maxsize=8192)
def short(value: float, digits: int = 2) -> str:
    """A number as SVG text, without idle zeros."""
    return f"{round(value, digits) + 0.0:.10g}"


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.move((inner.e, inner.f)),
        )

    def move(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def inward(self, x: float, y: float) -> Point:
        """The step inside the transform that is seen as (x, y) from outside."""
        area = self.a * self.d - self.b * self.c
        return (self.d * x - self.c * y) / area, (self.a * y - self.b * x) / area

    def around(self, svg: str) -> str:
        # By the printed numbers, as the last digits of a sine differ between systems.
        printed = " ".join(short(each, 5) for each in self)
        return svg if printed == "1 0 0 1 0 0" else f'<g transform="matrix({printed})">{svg}</g>'


IDENTITY = Matrix()
MIRROR = Matrix(a=-1)


def placed(x: float, y: float, scale: float = 1) -> Matrix:
    return Matrix(scale, 0, 0, scale, x, y)


@lru_cache(maxsize=4096)
def transform(text: str) -> Matrix:
    """Reads a `transform` attribute."""
    result, at, text = IDENTITY, 0, text.strip()
    while at < len(text) and text != "none":
        step = _STEP.match(text, at)
        if step is None:
            raise ValueError(f"`{text[:40]}` is not a transform")
        result, at = result @ _step(step[1], numbers(step[2])), step.end()
    return result


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "translate", [x]:
            return placed(x, 0)
        case "translate", [x, y]:
            return placed(x, y)
        case "scale", [both]:
            return placed(0, 0, both)
        case "scale", [x, y]:
            return Matrix(a=x, d=y)
        case "rotate", [degrees]:
            cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
            return Matrix(cos, sin, -sin, cos)
        case "rotate", [degrees, x, y]:
            return placed(x, y) @ _step(name, [degrees]) @ placed(-x, -y)
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
    raise ValueError(f"`{name}` with {len(values)} numbers is not a transform")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def stood_in(self, room: "Box", largest: float = math.inf) -> Matrix:
        """The transform that makes this box as large as `room` allows, standing on the middle of its floor."""
        scale = min(room.width / max(self.width, 1e-3), room.height / max(self.height, 1e-3), largest)
        return placed(room.middle[0] - self.middle[0] * scale, room.bottom - self.bottom * scale, scale)
