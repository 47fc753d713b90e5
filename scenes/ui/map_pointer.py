"""The mouse over a map. A drag pans it, the wheel or a pinch zooms it, and any other press is a click."""

from typing import Protocol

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
)

DRAG = 8  # A press that moves further than this is a drag, and no click.
PAN_SPEED = 750  # On screen, each second.
SWIPE = 12  # On screen, for each step of two fingers on a touchpad.
ZOOM_STEP = 1.15
ZOOMS = {MOUSE_BUTTON_WHEEL_UP: ZOOM_STEP, MOUSE_BUTTON_WHEEL_DOWN: 1 / ZOOM_STEP}


class MapCamera(Protocol):
    def drag(self, on_screen: Vector2) -> None: ...
    def zoom_by(self, factor: float, on_screen: Vector2) -> None: ...


class MapPointer(Control):
    at: Vector2 | None = None  # On screen; None while the mouse is not over the map.
    dragging = False
    _pressed_at: Vector2 | None = None

    def steer(self, camera: MapCamera) -> None:
        self._steered = camera
        self.mouse_exited.connect(lambda: self.point(None))

    def pan_by_keys(self, seconds: float) -> None:
        way = Input.get_vector("pan_left", "pan_right", "pan_up", "pan_down")
        if way and not self.get_viewport().gui_get_focus_owner():  # In a dialog the arrows move the focus.
            self._steered.drag(way * -PAN_SPEED * seconds)

    def point(self, at: Vector2 | None) -> None:
        self.at = at

    def click(self, at: Vector2) -> None:
        raise NotImplementedError

    def right_click(self) -> None:
        raise NotImplementedError

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton):
            self._button(event)
        elif isinstance(event, InputEventMouseMotion):
            self._move(event)
        elif isinstance(event, InputEventMagnifyGesture):
            self._steered.zoom_by(event.factor, event.position)
        elif isinstance(event, InputEventPanGesture):
            self._steered.drag(event.delta * -SWIPE)

    def _move(self, event: InputEventMouseMotion) -> None:
        if not event.button_mask:
            self._pressed_at, self.dragging = None, False  # It may have been let go over a dialog.
        if self._pressed_at is not None and (self.dragging or event.position.distance_to(self._pressed_at) > DRAG):
            self._steered.drag(event.position - self._pressed_at)
            self._pressed_at, self.dragging = event.position, True
        self.point(event.position)

    def _button(self, event: InputEventMouseButton) -> None:
        button = event.button_index
        if event.pressed and button in ZOOMS:
            self._steered.zoom_by(ZOOMS[button], event.position)
        elif button in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT):
            clicked = not event.pressed and self._pressed_at is not None and not self.dragging
            self._pressed_at, self.dragging = event.position if event.pressed else None, False
            self.point(event.position)
            if clicked and button == MOUSE_BUTTON_LEFT:
                self.click(event.position)
            elif clicked and button == MOUSE_BUTTON_RIGHT:
                self.right_click()
