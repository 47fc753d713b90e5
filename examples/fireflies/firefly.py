import random

from godot import Color, InputEvent, InputEventMouseButton, Node2D, Vector2, export, exposed, signal


@exposed
class Firefly(Node2D):
    speed = export(float, default=40.0)
    reach = export(float, default=24.0)
    caught = signal()

    def _ready(self) -> None:
        self.heading = Vector2.from_angle(random.uniform(0, 6.28))

    def _process(self, delta: float) -> None:
        self.heading = self.heading.rotated(random.uniform(-6, 6) * delta)
        moved = self.position + self.heading * self.speed * delta
        self.position = moved.posmodv(self.get_viewport_rect().size)

    def _draw(self) -> None:
        for radius, glow in ((self.reach, 0.08), (self.reach / 2, 0.25), (5, 1)):
            self.draw_circle(Vector2.ZERO, radius, Color(1, 0.9, 0.4, glow), antialiased=True)

    async def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed and self.is_near(event.position):
            self.set_process_unhandled_input(False)
            self.caught.emit()
            await self.create_tween().tween_property(self, "scale", Vector2.ZERO, 0.2)
            self.queue_free()

    def is_near(self, place: Vector2) -> bool:
        return self.position.distance_to(place) < self.reach
