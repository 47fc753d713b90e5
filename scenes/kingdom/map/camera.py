"""Which part of the world is in sight. A globe turns without end; a smaller world stays on the screen."""

import math

from godot import Rect2, Transform2D, Vector2
from scenes.kingdom.map.places import Places
from scenes.settings.current import settings

CLOSEST, CLOSEST_UNASKED, FURTHEST_UNASKED, OVER_A_GLOBE = 2.0, 1.45, 0.8, 1.1
LEEWAY = Vector2(120, 80)  # How far past the land a player may pan.
GLIDE = 7


class Camera:
    def __init__(self, places: Places) -> None:
        self._places = places
        self.screen = self.room = Rect2(0, 0, 1280, 720)  # The room is what the HUD leaves of the screen.
        self.centre, self.zoom = places.land.get_center(), 1.0
        self._goal: Vector2 | None = None

    @property
    def transform(self) -> Transform2D:
        return Transform2D(0, Vector2.ONE * self.zoom, 0, self.room.get_center() - self.centre * self.zoom)

    @property
    def gliding(self) -> bool:
        return self._goal is not None

    @property
    def sight(self) -> Rect2:
        return Rect2(self.to_world(Vector2.ZERO), self.screen.size / self.zoom)

    @property
    def sees_all(self) -> bool:
        return not self._places.girth and self.sight.grow(30).encloses(self._places.land)

    def go_home(self, capital: Vector2) -> None:
        self._goal = None
        if self._places.girth or self._fitting < FURTHEST_UNASKED:
            self._look(capital, OVER_A_GLOBE if self._places.girth else 1, Vector2.ZERO)
        else:
            self.show_all()

    def show_all(self) -> None:
        self._look(self._places.land.get_center(), min(self._fitting, CLOSEST_UNASKED))

    def jump(self, point: Vector2) -> None:
        self._goal = None
        self._look(point, self.zoom)

    def reveal(self, point: Vector2) -> None:
        """Glides there, unless it is in plain sight."""
        if not self.room.grow(-30).has_point(self.to_screen(point)):
            self._goal = point

    def drag(self, on_screen: Vector2) -> None:
        self.jump(self.centre - on_screen / self.zoom)

    def zoom_by(self, factor: float, on_screen: Vector2) -> None:
        """The ground under that point of the screen stays there."""
        fixed, zoom = self.to_world(on_screen), self._allowed(self.zoom * factor)
        self._goal = None
        self._look(fixed - (on_screen - self.room.get_center()) / zoom, zoom)

    def advance(self, seconds: float) -> None:
        if self._goal is None:
            return
        before, goal = self.centre, self._places.near(self._goal, self.centre)
        self._look(before.lerp(goal, 1 if settings.reduced_motion else 1 - math.exp(-GLIDE * seconds)), self.zoom)
        if self.centre.distance_to(before) <= 40 * seconds:
            self._goal = None

    def to_world(self, on_screen: Vector2) -> Vector2:
        return self.centre + (on_screen - self.room.get_center()) / self.zoom

    def to_screen(self, point: Vector2) -> Vector2:
        return (self._places.near(point, self.centre) - self.centre) * self.zoom + self.room.get_center()

    @property
    def _fitting(self) -> float:
        fit = self.room.size / self._places.land.size
        return min(fit.x, fit.y)

    def _allowed(self, zoom: float) -> float:
        return min(CLOSEST, max(zoom, min(self._fitting, 1) * 0.9))

    def _look(self, centre: Vector2, zoom: float, leeway: Vector2 = LEEWAY) -> None:
        self.zoom = self._allowed(zoom)
        land, girth = self._places.land, self._places.girth
        slack = ((land.size - self.room.size / self.zoom) / 2).max(Vector2.ZERO) + leeway
        kept = centre.clamp(land.get_center() - slack, land.get_center() + slack)
        self.centre = Vector2(centre.x % girth, kept.y) if girth else kept
