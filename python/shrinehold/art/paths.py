"""Every SVG shape as path data, and points along a path, from which its size is known."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from shrinehold.art.geometry import NUMBER, Point, number, numbers, short

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"})

_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_VALUES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
# Minifiers run an arc's two flags and the next number together: `a5 5 0 014 4`.
_ARC = re.compile(r"[\s,]*".join(["", *[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2]))
_STOPS = [step / 6 for step in range(1, 7)]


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
    points: list[Point] = []
    here = start = handle = (0.0, 0.0)
    for command, relative, values in _commands(path):
        dx, dy = here if relative else (0.0, 0.0)
        if command == "H":
            given = [(values[0] + dx, here[1])]
        elif command == "V":
            given = [(here[0], values[0] + dy)]
        elif command == "Z":
            given = [start]
        else:
            pairs = values[5:] if command == "A" else values
            given = [(x + dx, y + dy) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
        if command in "ST":
            given.insert(0, (2 * here[0] - handle[0], 2 * here[1] - handle[1]))
        if command == "A":
            points += _arc(here, given[0], *values[:5])
        elif len(given) > 1:
            points += [_bezier([here, *given], stop) for stop in _STOPS[:-1]]
        here, handle = given[-1], given[-2:][0]
        start = here if command == "M" else start
        points.append(here)
    return tuple(points)


def _commands(path: str) -> Iterator[tuple[str, bool, list[float]]]:
    if path and path[0] not in "Mm":
        raise ValueError(f"the path `{path[:30]}` must start with M")
    for letter, text in _COMMAND.findall(path):
        command = letter.upper()
        if command == "A":
            text = _ARC.sub(lambda arc: " ".join(arc.groups()) + " ", text)
        values, wanted = numbers(text), _VALUES.get(command, 0)
        if wanted == len(values) == 0:
            yield command, False, []
            continue
        if not wanted or not values or len(values) % wanted:
            raise ValueError(f"`{letter}{text.strip()[:30]}` in a path needs {wanted} numbers at a time")
        for at in range(0, len(values), wanted):
            yield "L" if command == "M" and at else command, letter.islower(), values[at : at + wanted]


def _bezier(handles: list[Point], stop: float) -> Point:
    while len(handles) > 1:
        pairs = zip(handles, handles[1:], strict=False)  # noqa: RUF007
        handles = [(ax + (bx - ax) * stop, ay + (by - ay) * stop) for (ax, ay), (bx, by) in pairs]
    return handles[0]


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: float, sweep: float) -> list[Point]:
    """Points on an arc, found on the unit circle that its ellipse is a stretched and tilted copy of."""
    if min(abs(rx), abs(ry)) < 1e-6:
        return []
    turn = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    chord = (complex(*end) - complex(*start)) / turn
    chord = complex(chord.real / abs(rx), chord.imag / abs(ry))
    if abs(chord) < 1e-9:
        return []
    radius = max(1.0, abs(chord) / 2)
    angle = 2 * math.asin(min(1.0, abs(chord) / 2 / radius))
    side = 1 if large != sweep else -1
    centre = chord / 2 + chord / abs(chord) * 1j * side * radius * math.cos(angle / 2)
    angle = (math.tau - angle if large else angle) * (1 if sweep else -1)
    points = []
    for step in range(1, 12):
        on = centre - centre * complex(math.cos(angle * step / 12), math.sin(angle * step / 12))
        on = complex(on.real * abs(rx), on.imag * abs(ry)) * turn + complex(*start)
        points.append((on.real, on.imag))
    return points
