"""Figures, faces and emblems, each drawn once at the size at which it is shown."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from godot import CanvasItem, Color, DPITexture, Sprite2D, Texture2D, Vector2
from scenes.content.shelf import shelf
from scenes.ui.palette import WHITE
from scenes.ui.pictures import icon
from shrinehold.art import Look, Picture

P = ParamSpec("P")
T = TypeVar("T")

SIDES = ("friend", "foe", "gloom")  # The last is for what belongs to neither player.
FIGURE_SCALE = 0.56
FIGURE_BOX = Vector2(72, 68)  # A larger figure would hide those on the hexes around it.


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


def _kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Shading a picture takes milliseconds, so the latest are kept, until the content changes."""

    def keeping(draw: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=most)
        def of_edition(edition: int, *arguments: Any, **named: Any) -> T:
            return draw(*arguments, **named)

        @wraps(draw)
        def kept(*arguments: Any, **named: Any) -> T:
            return of_edition(shelf.edition, *arguments, **named)

        return kept

    return keeping


@_kept(200)
def composed(compose: Callable[..., Picture], scale: float, *arguments: Hashable) -> Cutout:
    """What `compose` makes of the studio and those arguments."""
    return _cut(compose(shelf.studio, *arguments), scale)


@_kept(200)
def drawing(name: str, scale: float) -> Cutout:
    return _cut(shelf.studio.picture(name), scale)


@_kept(64)
def figure(kind: str, side: int, person: str, stature: float = 1) -> Cutout:
    picture = shelf.studio.figure(_look(kind, side, person), shadow=False)
    return _cut(picture, stature * min(FIGURE_SCALE, FIGURE_BOX.x / picture.width, FIGURE_BOX.y / picture.height))


@_kept(160)
def portrait(kind: str, side: int, size: float, person: str = "") -> Texture2D:
    return _fitted(shelf.studio.portrait(_look(kind, side, person)), size)


@_kept(200)
def emblem(id: str | None, size: float, side: int = 0, person: str = "") -> Texture2D:
    """Of a skill, an item or anything else with a picture. None is the default attack."""
    return _fitted(shelf.studio.figure(_look(id, side, person), shadow=False), size) if id else icon("attack", size)


@_kept(4)
def window(id: str, width: float) -> Texture2D:
    """Its picture before a backdrop, as on a card."""
    return _fitted(shelf.studio.window(_look(id)), width)
