"""A battle's pictures, each drawn once at the size at which it is shown."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import wraps
from typing import NamedTuple, ParamSpec, TypeVar

from godot import CanvasItem, Color, DPITexture, Sprite2D, Texture2D, Vector2
from scenes.content.shelf import shelf
from scenes.ui.palette import WHITE
from scenes.ui.pictures import icon
from shrinehold.art import Look, Picture

P = ParamSpec("P")
T = TypeVar("T")

SIDES = ("friend", "foe")
FIGURE_SCALE = 0.63
TALLEST = 84  # A taller figure would hide the row behind it.


class Cutout(NamedTuple):
    texture: Texture2D
    anchor: Vector2

    def draw(self, on: CanvasItem, at: Vector2, tint: Color = WHITE) -> None:
        on.draw_texture(self.texture, at - self.anchor, tint)

    def dress(self, sprite: Sprite2D) -> Sprite2D:
        sprite.texture, sprite.centered, sprite.offset = self.texture, False, -self.anchor
        return sprite


def _cut(picture: Picture, scale: float) -> Cutout:
    return Cutout(DPITexture.create_from_string(picture.svg, scale), Vector2(*picture.anchor) * scale)


def _fitted(picture: Picture, size: float) -> Texture2D:
    return _cut(picture, size / max(picture.width, picture.height)).texture


def _look(id: str, side: int = 0, person: str = "") -> Look:
    return replace(shelf.look(id), side=SIDES[side], person=person)


def _kept(draw: Callable[P, T]) -> Callable[P, T]:
    """Shading a picture takes milliseconds, so each is kept until the content changes."""
    made: dict[Hashable, T] = {}
    edition = shelf.edition

    @wraps(draw)
    def kept(*arguments: P.args, **named: P.kwargs) -> T:
        nonlocal edition
        if edition != shelf.edition:
            edition = shelf.edition
            made.clear()
        if (key := (*arguments, *named.items())) not in made:
            made[key] = draw(*arguments, **named)
        return made[key]

    return kept


@_kept
def drawing(name: str, scale: float) -> Cutout:
    return _cut(shelf.studio.picture(name), scale)


@_kept
def figure(kind: str, side: int, person: str) -> Cutout:
    picture = shelf.studio.figure(_look(kind, side, person), shadow=False)
    return _cut(picture, min(FIGURE_SCALE, TALLEST / picture.height))


@_kept
def portrait(kind: str, side: int, size: float, person: str = "") -> Texture2D:
    return _fitted(shelf.studio.portrait(_look(kind, side, person)), size)


@_kept
def emblem(id: str | None, size: float, side: int = 0, person: str = "") -> Texture2D:
    """Of a skill, an item or anything else with a picture. None is the default attack."""
    return _fitted(shelf.studio.figure(_look(id, side, person), shadow=False), size) if id else icon("attack", size)
