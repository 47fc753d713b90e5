"""Pans and zooms over the map, and never shows what lies beyond the painted country."""

import math
from collections.abc import Iterable

from godot import Camera2D, Input, Rect2, Vector2, exposed
from scenes.settings.current import settings
from scenes.ui import clock
from shrinehold.art import CELL
from shrinehold.core.grid import Cell

CLOSEST, CLOSEST_UNASKED = 1.25, 0.7
GLIDE = 5
BARS = (76, 122)  # What the HUD covers by day, at the top and the foot of the screen.
PAN_SPEED = 700  # On screen, each second.
# What must be in sight at first, in cells: the keep, the shrine and the open ground, with room for the HUD.
HOME = Rect2(0.2 * CELL, 0.6 * CELL, 31 * CELL, 17.4 * CELL)
FIRST_CLEAR_ROW = 3  # From home, the rows above it lie under the HUD.


def home_for(road: Iterable[Cell]) -> Rect2:
    """Further north if the road has been driven there."""
    hidden = max(0, FIRST_CLEAR_ROW - min(row for _, row in road))
    return Rect2(HOME.position - Vector2(0, hidden * CELL), HOME.size)


def around(cells: Iterable[Cell]) -> Rect2:
    """With room for what stands on them."""
    columns, rows = zip(*cells, strict=True)
    box = Rect2(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    box = box.grow_individual(1.5, 1.1, 1.8, 0)
    return Rect2(box.position * CELL, box.size * CELL)


@exposed
class Camera(Camera2D):
    bounds = HOME
    _shaking = 0.0
    _subject = HOME
    _bars = (0, 0)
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

    def frame(self, subject: Rect2, clear_of_hud: bool = False) -> None:
        """With reduced motion, the camera stays where it is."""
        if settings.reduced_motion:
            return
        self._subject, self.gliding = subject, not self._zoomed
        self._bars = BARS if clear_of_hud else (0, 0)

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
        top, foot = self._bars
        room = (self.get_viewport_rect().size - Vector2(0, top + foot)) / self._subject.size
        zoom = self._allowed(min(room.x, room.y, CLOSEST_UNASKED))
        centre = self._within_bounds(self._subject.get_center() + Vector2(0, (foot - top) / 2 / zoom), zoom)
        self.gliding = share < 1 and (self.position.distance_to(centre) > 1 or abs(zoom - self.zoom.x) > 0.001)
        share = share if self.gliding else 1
        self._look(self.position.lerp(centre, share), self.zoom.x + (zoom - self.zoom.x) * share)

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
