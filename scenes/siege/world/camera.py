"""Pans and zooms over the map, and never shows what lies beyond the painted country."""

from godot import Camera2D, Input, Rect2, Vector2, exposed
from scenes.ui import clock
from shrinehold.art import CELL

CLOSEST = 1.25
PAN_SPEED = 700  # On screen, each second.
# What must be in sight at first, in cells: the keep, the shrine and the open ground, with room for the HUD.
HOME = Rect2(0.2 * CELL, 0.6 * CELL, 31 * CELL, 17.4 * CELL)


@exposed
class Camera(Camera2D):
    bounds = HOME
    _shaking = 0.0

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self.go_home)

    def _process(self, delta: float) -> None:
        seconds = clock.seconds(delta)
        if way := Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down"):
            self.drag(way * -PAN_SPEED * seconds)
        if self._shaking:
            self._shaking = max(0, self._shaking - seconds)
            self.offset = Vector2.from_angle(self._shaking * 90) * (self._shaking * 50)

    def go_home(self) -> None:
        room = self.get_viewport_rect().size / HOME.size
        self._look(HOME.get_center(), min(room.x, room.y))

    def drag(self, on_screen: Vector2) -> None:
        self._look(self.position - on_screen / self.zoom, self.zoom.x)

    def zoom_by(self, factor: float, on_screen: Vector2) -> None:
        """The ground under that point of the screen stays there."""
        fixed, zoom = self.to_world(on_screen), self._allowed(self.zoom.x * factor)
        self._look(fixed - (on_screen - self.get_viewport_rect().size / 2) / zoom, zoom)

    def shake(self) -> None:
        self._shaking = 0.2

    def to_world(self, on_screen: Vector2) -> Vector2:
        return self.position + (on_screen - self.get_viewport_rect().size / 2) / self.zoom

    def to_screen(self, point: tuple[float, float]) -> Vector2:
        return (Vector2(*point) - self.position) * self.zoom + self.get_viewport_rect().size / 2

    def _allowed(self, zoom: float) -> float:
        room = self.get_viewport_rect().size / self.bounds.size
        return max(min(zoom, CLOSEST), room.x, room.y)

    def _look(self, centre: Vector2, zoom: float) -> None:
        zoom = self._allowed(zoom)
        half = self.get_viewport_rect().size / 2 / zoom
        self.zoom = Vector2(zoom, zoom)
        self.position = centre.clamp(self.bounds.position + half, self.bounds.end - half)
        self.force_update_scroll()
