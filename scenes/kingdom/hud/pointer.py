"""The mouse and the keys over the world: they pan, zoom, point and choose."""

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_MIDDLE,
    MOUSE_BUTTON_RIGHT,
    MOUSE_BUTTON_WHEEL_DOWN,
    MOUSE_BUTTON_WHEEL_UP,
    Control,
    Input,
    InputEvent,
    InputEventMagnifyGesture,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventPanGesture,
    Vector2,
    exposed,
    signal,
)
from scenes.kingdom.map.world_map import WorldMap
from scenes.ui import clock
from shrinehold.core.hexes import Hex

DRAG = 8  # A press that moves further than this is a drag, and no click.
DWELL = 0.4  # The seconds after which the mouse counts as resting on a tile.
PAN_SPEED = 750  # On screen, each second.
ZOOMS = {MOUSE_BUTTON_WHEEL_UP: 1.15, MOUSE_BUTTON_WHEEL_DOWN: 1 / 1.15}


@exposed
class Pointer(Control):
    pointed = signal()
    rested = signal()
    chose = signal(hex=object)  # None is the sea, or the right button.

    hex: Hex | None = None
    _resting = 0.0

    def _ready(self) -> None:
        self.set_process(False)

    def open(self, world_map: WorldMap) -> None:
        self._map, self._camera = world_map, world_map.camera
        self._at: Vector2 | None = None
        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self.mouse_exited.connect(lambda: self._point(None))
        world_map.moved.connect(lambda: self._point(self._at))
        self.set_process(True)

    def _process(self, delta: float) -> None:
        seconds, way = clock.seconds(delta), Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down")
        if way and not self.get_viewport().gui_get_focus_owner():  # In a dialog the arrows move the focus.
            self._camera.drag(way * -PAN_SPEED * seconds)
        self._resting += seconds
        if self._resting - seconds < DWELL <= self._resting:
            self.rested.emit()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._button(event)
        elif isinstance(event, InputEventMouseMotion):
            if self._pressed_at is not None and not event.button_mask:
                self._pressed_at, self._dragging = None, False  # It was let go over a dialog.
            if self._pressed_at is not None and (self._dragging or event.position.distance_to(self._pressed_at) > DRAG):
                self._camera.drag(event.position - self._pressed_at)
                self._dragging, self._pressed_at = True, event.position
            self._point(event.position)
        elif isinstance(event, InputEventMagnifyGesture):
            self._camera.zoom_by(event.factor, event.position)
        elif isinstance(event, InputEventPanGesture):
            self._camera.drag(event.delta * -12)

    def _button(self, event: InputEventMouseButton) -> None:
        button = event.button_index
        if button in ZOOMS and event.pressed:
            self._camera.zoom_by(ZOOMS[button], event.position)
        elif button in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT):
            if not (event.pressed or self._dragging or button == MOUSE_BUTTON_MIDDLE):
                self.chose.emit(self._map.tile_at(event.position) if button == MOUSE_BUTTON_LEFT else None)
            self._pressed_at, self._dragging = event.position if event.pressed else None, False

    def _point(self, at: Vector2 | None) -> None:
        self._at = at
        if (hex := None if at is None or self._dragging else self._map.tile_at(at)) != self.hex:
            self.hex, self._resting = hex, 0.0
            self.pointed.emit()
