"""Every SVG shape as path data, and points along a path, from which its size is known."""

from collections.abc import Mapping
from functools import lru_cache

from svg.path import Arc, CubicBezier, Move, QuadraticBezier, parse_path

from shrinehold.art.geometry import FURTHEST, Point, number, numbers, short

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"})

_LETTERS = frozenset("MLHVCSQTAZmlhvcsqtaz0123456789eE+-., ")
_STOPS: dict[type, int] = {Arc: 12, CubicBezier: 6, QuadraticBezier: 6}
"""How many points stand for each kind of curve."""


def ellipse(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{short(across)} {short(down)} 0 1 0 "
    return f"M{short(x - across)} {short(y)}{arc}{short(2 * across)} 0{arc}{short(-2 * across)} 0Z"


def rectangle(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    corner = min(corner, width / 2, height / 2)
    r, w, h = short(corner), short(width - 2 * corner), short(height - 2 * corner)
    if corner <= 0:
        return f"M{short(x)} {short(y)}h{short(width)}v{short(height)}h{short(-width)}Z"
    arc = f"a{r} {r} 0 0 1 "
    return f"M{short(x + corner)} {short(y)}h{w}{arc}{r} {r}v{h}{arc}-{r} {r}h-{w}{arc}-{r}-{r}v-{h}{arc}{r}-{r}Z"


def path_of(tag: str, attributes: Mapping[str, str]) -> str:
    return _path_of(tag, tuple(attributes.items()))


@lru_cache(maxsize=8192)
def _path_of(tag: str, pairs: tuple[tuple[str, str], ...]) -> str:
    attributes = dict(pairs)

    def get(*names: str) -> list[float]:
        return [number(attributes.get(name, "0")) for name in names]

    match tag:
        case "rect":
            return rectangle(*get("x", "y", "width", "height", "rx"))
        case "circle":
            return ellipse(*get("cx", "cy", "r", "r"))
        case "ellipse":
            return ellipse(*get("cx", "cy", "rx", "ry"))
        case "line":
            return "M" + " ".join(map(short, get("x1", "y1", "x2", "y2")))
        case "polygon" | "polyline":
            corners = " ".join(map(short, numbers(attributes.get("points", ""))))
            return f"M{corners}{'Z' if tag == 'polygon' else ''}" if corners else ""
    return " ".join(attributes.get("d", "").split())


@lru_cache(maxsize=8192)
def points_along(path: str) -> tuple[Point, ...]:
    # The parser would stop at such a letter in silence, and the path goes into the finished SVG as it is written.
    if strange := sorted(set(path) - _LETTERS):
        raise ValueError(f"the path `{path[:30]}` cannot hold `{strange[0]}`")
    try:
        segments = parse_path(path)
        points = [
            each.point(stop / stops) if stop < stops else each.end
            for each in segments
            for stops in [_STOPS.get(type(each), 1)]
            for stop in range(1, stops + 1)
        ]
    except (ValueError, IndexError, AssertionError, ArithmeticError):
        hint = "each command needs its numbers, and the first must be M"
        raise ValueError(f"the path `{path[:30]}` cannot be read: {hint}") from None
    if segments and not isinstance(segments[0], Move):
        raise ValueError(f"the path `{path[:30]}` must start with M")
    if not all(abs(point.real) + abs(point.imag) <= 2 * FURTHEST for point in points):
        raise ValueError(f"the path `{path[:30]}` goes too far to be drawn")
    return tuple((point.real, point.imag) for point in points)
