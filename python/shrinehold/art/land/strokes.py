"""The flat paint of the ground, which has neither outline nor shading."""

import math
import random
from collections.abc import Iterable, Sequence

from shrinehold.art.geometry import Point
from shrinehold.art.palette import colour


def fill(path: str, paint: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour(paint)}" fill-opacity="{opacity:g}"/>' if path else ""


def stroke(path: str, paint: str, width: float, opacity: float = 1, dashes: str = "") -> str:
    if not path:
        return ""
    pen = f'stroke="{colour(paint)}" stroke-width="{width:g}" stroke-opacity="{opacity:g}"'
    pattern = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<path d="{path}" fill="none" {pen} stroke-linecap="round" stroke-linejoin="round"{pattern}/>'


def swollen(path: str, paint: str, by: float) -> str:
    """A filled shape, grown on every side."""
    return fill(path, paint) + stroke(path, paint, 2 * by)


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def loop(points: Sequence[Point]) -> str:
    """A closed curve that leans towards each point, with no corners."""
    pairs = list(zip(points, [*points[1:], points[0]], strict=True))
    middles = [f"{(ax + bx) / 2:.1f} {(ay + by) / 2:.1f}" for (ax, ay), (bx, by) in pairs]
    bends = "".join(f"Q{x:.1f} {y:.1f} {middle}" for (x, y), middle in zip(points, middles, strict=True))
    return f"M{middles[-1]}{bends}Z"


def blotch(dice: random.Random, x: float, y: float, across: float, down: float) -> str:
    reaches = [(step * math.tau / 9, dice.uniform(0.72, 1.25)) for step in range(9)]
    return loop([(x + across * reach * math.cos(turn), y + down * reach * math.sin(turn)) for turn, reach in reaches])
