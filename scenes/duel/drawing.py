"""What the board and the panels draw alike: pictures by their feet, words with an outline, hearts and energy."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, pairwise

from godot import CanvasItem, Color, DPITexture, Font, Rect2, StyleBoxFlat, Texture2D, Vector2, load
from scenes.content.shelf import shelf
from scenes.ui.palette import GOLD, INK, PAPER, WHITE, colour
from scenes.ui.pictures import icon, texture_of
from shrinehold.art import Picture
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.fates import Fate

PLATE_SLOTS = 6
SIDES = ("friend", "foe")  # The first seat is always blue, and the second red.


def weapon_icon(weapon: Weapon) -> str:
    return "shield" if weapon.block else "bow" if weapon.range > 1 else "sword"


def figure(card: str, seat: int, facing: Facing) -> Picture:
    return shelf.studio.figure(replace(shelf.look(card), side=SIDES[seat], facing=facing), shadow=False)


def picture_of(address: str) -> Picture:
    """Of a status or a tile."""
    return shelf.studio.figure(shelf.look(address), shadow=False)


def status_icon(status: str, size: float = 20) -> Texture2D:
    return texture_of(picture_of(f"duel_statuses/{status}"), size)


def portrait(card: str, seat: int, size: float) -> Texture2D:
    return texture_of(shelf.studio.portrait(replace(shelf.look(card), side=SIDES[seat])), size)


@lru_cache(maxsize=256)
def _texture(picture: Picture, scale: float) -> Texture2D:
    return DPITexture.create_from_string(picture.svg, scale)


def stamp(item: CanvasItem, picture: Picture | str, at: Vector2, scale: float = 1, tint: Color = WHITE) -> None:
    if isinstance(picture, str):
        picture = shelf.studio.picture(picture)
    box = Rect2(at - Vector2(*picture.anchor) * scale, Vector2(picture.width, picture.height) * scale)
    item.draw_texture_rect(_texture(picture, scale), box, False, tint)


def fit(item: CanvasItem, picture: Picture, box: Rect2, tint: Color = WHITE) -> None:
    """As large as goes into the box, and in its middle."""
    scale = round(min(box.size.x / picture.width, box.size.y / picture.height), 2)
    size = Vector2(picture.width, picture.height) * scale
    item.draw_texture_rect(_texture(picture, scale), Rect2(box.get_center() - size / 2, size), False, tint)


def cover(item: CanvasItem, picture: Picture) -> None:
    """Over the legs of a figure whose feet are at the origin."""
    fit(item, picture, Rect2(-26, -36, 52, 46))


def emblem(item: CanvasItem, name: str, at: Vector2, size: float, tint: Color = WHITE) -> None:
    item.draw_texture_rect(icon(name, size), Rect2(at.x - size / 2, at.y - size / 2, size, size), False, tint)


@cache
def _font() -> Font:
    font: Font = load("res://generated/fonts/display.tres")
    return font


def write(item: CanvasItem, text: str, at: Vector2, size: int, tint: Color = WHITE) -> None:
    """Centred on that point."""
    start = at + Vector2(-_font().get_string_size(text, font_size=size).x / 2, size * 0.36)
    item.draw_string_outline(_font(), start, text, font_size=size, size=6, modulate=Color(INK, tint.a))
    item.draw_string(_font(), start, text, font_size=size, modulate=tint)


@cache
def rounded_box(fill: str, alpha: float, edge: str = "ink", width: int = 0, corner: int = 7) -> StyleBoxFlat:
    box = StyleBoxFlat()
    box.bg_color, box.border_color = colour(fill, alpha), colour(edge)
    box.set_border_width_all(width)
    box.set_corner_radius_all(corner)
    return box


def heart(item: CanvasItem, fate: Fate, at: Vector2, size: float, on_pale: bool = False) -> None:
    """One that will go is struck through. One that will come, or change, is ringed."""
    if fate.before != fate.after and not fate.lost:
        item.draw_circle(at, size * 0.56, GOLD, antialiased=True)
    if fate.lost:
        item.draw_circle(at, size * 0.54, PAPER, antialiased=True)
    kind = (fate.before or "red") if fate.lost else fate.after
    emblem(item, f"heart_{kind}", at, size, Color(WHITE, 0.3) if on_pale and kind == "empty" else WHITE)
    if fate.lost:
        arm = Vector2(size, -size) * 0.42
        item.draw_line(at - arm, at + arm, INK, size * 0.15, True)


def plate_runs(row: Sequence[Fate]) -> list[tuple[Fate, int]]:
    """In a long row one empty heart stands for its run, as a number beside it would be read as hearts left."""
    runs = [(fate, len(list(alike))) for fate, alike in groupby(row)]
    long = len(row) > PLATE_SLOTS
    return [(fate, 1 if long and fate.before == fate.after == "empty" else alike) for fate, alike in runs]


def heart_plate(item: CanvasItem, row: Sequence[Fate], at: Vector2, zoom: float, seat: int) -> None:
    """Under a figure, in one line. Where that is too long, a run of like hearts is one heart and a number."""
    runs = plate_runs(row)
    folded: set[int] = set()
    slots = float(sum(alike for _, alike in runs))
    for index in sorted(range(len(runs)), key=lambda index: -runs[index][1]):
        if slots > PLATE_SLOTS and runs[index][1] > 2:
            folded.add(index)
            slots -= runs[index][1] - 2
    size = round(15 * zoom)
    pitch = min(size - 1, (90 - size) / max(1, slots - 1))
    x = at.x - pitch * (slots - 1) / 2
    box = Rect2(x, at.y, pitch * (slots - 1), 0).grow(size / 2 + 1)
    # The first seat's is dark and round, and the second's pale and pointed: they differ without colour too.
    if seat:
        left, top, right, bottom = box.position.x, box.position.y, box.end.x, box.end.y
        points = ((left - 7, at.y), (left, top), (right, top), (right + 7, at.y), (right, bottom), (left, bottom))
        corners = [Vector2(*point) for point in points]
        item.draw_colored_polygon(corners, colour("#ffe0d2"))
        item.draw_polyline([*corners, *corners[:2]], colour("#a82c28"), 2, True)
    else:
        item.draw_style_box(rounded_box("well", 0.9, SIDES[seat], 2, 9), box.grow_individual(3, 0, 3, 0))
    for index, (fate, alike) in enumerate(runs):
        for _ in range(1 if index in folded else alike):
            heart(item, fate, Vector2(x, at.y), size, on_pale=bool(seat))
            x += pitch
        if index in folded:
            write(item, str(alike), Vector2(x, at.y), round(13 * zoom))
            x += pitch


def energy_pip(item: CanvasItem, index: int, now: int, then: int, at: Vector2, size: float) -> None:
    """One that will be spent, or gained, is ringed."""
    if (index < now) != (index < then):
        item.draw_circle(at, size * 0.45, GOLD, antialiased=True)
    emblem(item, "energy" if index < then else "energy_spent", at, size)


def arrow(item: CanvasItem, points: Sequence[Vector2], tint: Color, width: float = 5, dashed: bool = False) -> None:
    way = (points[-1] - points[-2]).normalized()
    tip, across = points[-1], way.orthogonal()
    neck = tip - way * width * 2.2
    head = [tip, neck + across * width * 1.6, neck - across * width * 1.6]
    shaft = [*(point for point in points[:-1] if point.distance_to(tip) > width * 2.2), neck]
    item.draw_polyline([*head, tip], INK, 3.5, True)
    for paint, more in ((INK, 3.5), (tint, 0)) if len(shaft) > 1 else ():
        if dashed:
            for start, end in pairwise(shaft):
                item.draw_dashed_line(start, end, paint, width + more, 7, True, True)
        else:
            item.draw_polyline(shaft, paint, width + more, True)
    item.draw_colored_polygon(head, tint)


def arc(start: Vector2, end: Vector2, bulge: float) -> list[Vector2]:
    """From near one point to near the other, bowed to one side: upwards, or to the right, if `bulge` is positive."""
    across = (end - start).normalized().orthogonal()
    across *= -1 if (across.y, -across.x) > (0, 0) else 1
    margin = min(0.25, 16 / start.distance_to(end))
    shares = [margin + (1 - 2 * margin) * step / 14 for step in range(15)]
    return [start.lerp(end, share) + across * bulge * 4 * share * (1 - share) for share in shares]


def burst(item: CanvasItem, at: Vector2, radius: float, tint: Color) -> None:
    star = [at + Vector2.from_angle(n * math.tau / 18) * radius * (0.72 if n % 2 else 1) for n in range(18)]
    item.draw_colored_polygon(star, tint)
    item.draw_polyline([*star, star[0]], INK, 2, True)
