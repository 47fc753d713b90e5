"""Which part of the field is in sight. It shows all of it until the player zooms in."""

import math

from godot import Rect2, Vector2
from scenes.settings.current import settings

CLOSEST, CLOSEST_UNASKED = 1.8, 1.4
MARGIN = 60  # A unit nearer than this to the room's edge is brought into the middle when it acts.
GLIDE = 7


class Camera:
    def __init__(self, field: Rect2) -> None:
        self._field = field
        self._room = Rect2(0, 0, 1280, 720)  # What the HUD leaves of the screen.
        self.go_home()

    @property
    def zoom(self) -> float:
        return self._fitting * self._closer

    @property
    def origin(self) -> Vector2:
        """Where the board's corner is on the screen."""
        return self._room.get_center() - self._centre * self.zoom

    def go_home(self) -> None:
        self._centre, self._closer = self._field.get_center(), 1.0
        self._goal: Vector2 | None = None

    def drag(self, on_screen: Vector2) -> None:
        self._goal = None
        self._centre = self._kept(self._centre - on_screen / self.zoom)

    def zoom_by(self, factor: float, on_screen: Vector2) -> None:
        """The ground under that point of the screen stays there."""
        fixed = (on_screen - self.origin) / self.zoom
        self._closer = max(1, min(self._closer * factor, CLOSEST / self._fitting))
        self.drag(on_screen - self.origin - fixed * self.zoom)

    def reveal(self, point: Vector2) -> None:
        if self._closer > 1 and not self._room.grow(-MARGIN).has_point(self.origin + point * self.zoom):
            self._goal = point

    def advance(self, seconds: float, room: Rect2) -> None:
        self._room = room
        if self._goal is not None:
            goal = self._kept(self._goal)
            self._centre = self._centre.lerp(goal, 1 if settings.reduced_motion else 1 - math.exp(-GLIDE * seconds))
            self._goal = None if self._centre.distance_to(goal) < 1 else goal
        self._centre = self._kept(self._centre)

    @property
    def _fitting(self) -> float:
        fit = self._room.size / self._field.size
        return max(0.1, min(fit.x, fit.y, CLOSEST_UNASKED))

    def _kept(self, centre: Vector2) -> Vector2:
        """The field's edge comes no further in than the room's."""
        slack = ((self._field.size - self._room.size / self.zoom) / 2).max(Vector2.ZERO)
        return centre.clamp(self._field.get_center() - slack, self._field.get_center() + slack)
