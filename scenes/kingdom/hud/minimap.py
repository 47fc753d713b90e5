"""The chart in the corner. It frames what is in sight, and a click or a drag on it moves the camera."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Control,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Rect2,
    Vector2,
    exposed,
)
from scenes.kingdom.map.chart import Chart
from scenes.kingdom.map.world_map import WorldMap
from scenes.ui.palette import WHITE


@exposed
class Minimap(Chart):
    _held = False

    def open(self, world_map: WorldMap) -> None:
        self._map = world_map
        self._sight: Control = self.get_node("Sight")  # A node of its own, so that panning draws no tile again.
        self._sight.draw.connect(self._frame)
        world_map.moved.connect(self._sight.queue_redraw)

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            self._held = event.pressed
        if isinstance(event, InputEventMouse) and self._held:
            self._map.camera.jump(self.to_world(event.position))

    def _frame(self) -> None:
        sight = self._map.camera.sight
        for shift in self._map.places.copies if self.places else ():
            start, end = (self.to_chart(corner + Vector2(shift, 0)) for corner in (sight.position, sight.end))
            self._sight.draw_rect(Rect2(start, end - start), WHITE, False, 1.5)
