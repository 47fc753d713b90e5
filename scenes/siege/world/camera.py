"""Pans and zooms over the map, and never shows what lies beyond the painted country."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from godot import Camera2D, Input, Rect2, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui import clock
from shrinehold.art import CELL
from shrinehold.core.grid import Cell

CLOSEST, CLOSEST_UNASKED = 1.25, 0.7
GLIDE = 5
PAN_SPEED = 700  # On screen, each second.
# What the HUD covers of the screen: at its top, and at its foot with the hand raised and with the hand sunk.
TOP_BAR, RAISED_HAND, SUNK_HAND = 124, 206, 122
HOME = Rect2(0.2 * CELL, 4 * CELL, 31 * CELL, 9 * CELL)  # The keep, the shrine and the open ground between.
HEADROOM = 0.8  # Cells that a gate rises above its own.


class Framing(NamedTuple):
    subject: Rect2
    foot: float  # What the HUD covers of the screen's foot meanwhile.


def for_planning(road: Iterable[Cell]) -> Framing:
    """The whole width of the map, and as far north and south as the road has been driven."""
    box = _around(road)
    return Framing(HOME.merge(Rect2(HOME.position.x, box.position.y, 0, box.size.y)), RAISED_HAND)


def for_fighting(road: Iterable[Cell]) -> Framing:
    return Framing(_around(road).grow_individual(1.5 * CELL, 0, 1.8 * CELL, 0), SUNK_HAND)


def _around(cells: Iterable[Cell]) -> Rect2:
    columns, rows = zip(*cells, strict=True)
    box = Rect2(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    return Rect2(box.position * CELL, box.size * CELL).grow_individual(0, HEADROOM * CELL, 0, 0)


@exposed
class Camera(Camera2D):
    bounds = HOME
    landmarks: Sequence[Rect2] = ()  # The gates and the shrine.
    _corner = Vector2.ZERO  # What the HUD covers from the screen's bottom left, where it grows with the game.
    _shaking = 0.0
    _framing = Framing(HOME, RAISED_HAND)
    _zoomed = False  # Once the player has chosen a zoom, it no longer moves by itself.
    gliding = False

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self.go_home)

    def _process(self, delta: float) -> None:
        seconds = clock.seconds(delta)
        if way := Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down"):
            self.drag(way * -PAN_SPEED * seconds)
        if self.gliding:
            self._glide(1 - math.exp(-GLIDE * clock.animated(delta)))
        if self._shaking:
            self._shaking = max(0, self._shaking - seconds)
            self.offset = Vector2.from_angle(self._shaking * 90) * (self._shaking * 50)

    def go_home(self) -> None:
        self._zoomed = False
        self._glide(1)

    def frame(self, framing: Framing) -> None:
        """With reduced motion, the camera cuts to it."""
        self._framing, self.gliding = framing, not self._zoomed
        if self.gliding and settings.reduced_motion:
            self._glide(1)

    def keep_clear_of(self, corner: Vector2) -> None:
        self._corner = corner
        if self._hides_a_landmark(self.position, self.zoom.x):
            self.frame(self._framing)

    def shows(self, box: Rect2) -> bool:
        """Whether it lies between the HUD's bars, and clear of its corner."""
        clear = self.get_viewport_rect().grow_individual(0, -TOP_BAR, 0, -self._framing.foot)
        hidden = self._under_corner(self.position, self.zoom.x)
        return clear.encloses(self.box_on_screen(box)) and not hidden.intersects(box)

    def drag(self, on_screen: Vector2) -> None:
        self.gliding = False
        self._look(self.position - on_screen / self.zoom, self.zoom.x)

    def zoom_by(self, factor: float, on_screen: Vector2) -> None:
        """The ground under that point of the screen stays there."""
        self._zoomed, self.gliding = True, False
        fixed, zoom = self.to_world(on_screen), self._allowed(self.zoom.x * factor)
        self._look(fixed - (on_screen - self.get_viewport_rect().size / 2) / zoom, zoom)

    def shake(self) -> None:
        self._shaking = 0 if settings.reduced_motion else 0.2

    def to_world(self, on_screen: Vector2) -> Vector2:
        return self.position + (on_screen - self.get_viewport_rect().size / 2) / self.zoom

    def to_screen(self, point: tuple[float, float]) -> Vector2:
        return (Vector2(*point) - self.position) * self.zoom + self.get_viewport_rect().size / 2

    def box_on_screen(self, box: Rect2) -> Rect2:
        return Rect2(self.to_screen((box.position.x, box.position.y)), box.size * self.zoom)

    def _glide(self, share: float) -> None:
        centre, zoom = self._fit(self._framing.foot)
        if self._hides_a_landmark(centre, zoom):
            centre, zoom = self._fit(max(self._framing.foot, self._corner.y))
        self.gliding = share < 1 and (self.position.distance_to(centre) > 1 or abs(zoom - self.zoom.x) > 0.001)
        share = share if self.gliding else 1
        self._look(self.position.lerp(centre, share), self.zoom.x + (zoom - self.zoom.x) * share)

    def _fit(self, foot: float) -> tuple[Vector2, float]:
        subject = self._framing.subject
        room = (self.get_viewport_rect().size - Vector2(0, TOP_BAR + foot)) / subject.size
        zoom = self._allowed(min(room.x, room.y, CLOSEST_UNASKED))
        return self._within_bounds(subject.get_center() + Vector2(0, (foot - TOP_BAR) / 2 / zoom), zoom), zoom

    def _hides_a_landmark(self, centre: Vector2, zoom: float) -> bool:
        return any(map(self._under_corner(centre, zoom).intersects, self.landmarks))

    def _under_corner(self, centre: Vector2, zoom: float) -> Rect2:
        """The ground that the HUD's corner would hide."""
        half = self.get_viewport_rect().size / 2
        return Rect2(centre + Vector2(-half.x, half.y - self._corner.y) / zoom, self._corner / zoom)

    def _within_bounds(self, centre: Vector2, zoom: float) -> Vector2:
        half = self.get_viewport_rect().size / 2 / zoom
        return centre.clamp(self.bounds.position + half, self.bounds.end - half)

    def _allowed(self, zoom: float) -> float:
        room = self.get_viewport_rect().size / self.bounds.size
        return max(min(zoom, CLOSEST), room.x, room.y)

    def _look(self, centre: Vector2, zoom: float) -> None:
        zoom = self._allowed(zoom)
        self.zoom, self.position = Vector2(zoom, zoom), self._within_bounds(centre, zoom)
        self.force_update_scroll()
