"""One entity's figure. It shows the entity as the playback has last seen it."""

import math

from godot import Color, Node2D, Vector2, exposed
from scenes.duel import pen
from scenes.duel.board.slabs import FEET, FIGURE, centre
from scenes.ui import clock
from shrinehold.duel.state import Entity

BASE = 0.8
HOVER = 6  # How high the flying are.
TALLEST = 108  # In the picture's units. Whatever is taller is shrunk, or it would hide the cell behind it.


def scale_of(height: float) -> float:
    return round(FIGURE * min(1, TALLEST / max(1, height)), 2)


@exposed
class Piece(Node2D):
    entity: Entity
    webbed = False

    def _ready(self) -> None:
        self.body: Node2D = self.get_node("Pose/Body")
        self.pose: Node2D = self.get_node("Pose")
        self._age = 0.0
        self.body.draw.connect(self._draw_body)

    def _process(self, delta: float) -> None:
        self._age += clock.seconds(delta)
        wave = math.sin(self._age * math.tau / 1.4 + self.entity.id * 1.9)
        self.body.scale = Vector2(1 - 0.012 * wave, 1 + 0.024 * wave)
        self.body.position = Vector2(0, -HOVER + 2.5 * wave if self.entity.flying else 0)
        if self.entity.kin == "top":
            self.body.rotation = 0.1 * math.sin(self._age * 7 + self.entity.id)

    def _draw(self) -> None:
        pen.stamp(self, f"board/base_{pen.SIDES[self.entity.seat]}", Vector2.ZERO, BASE)

    def show_as(self, entity: Entity) -> None:
        self.entity = entity
        self.body.queue_redraw()

    def place(self) -> None:
        self.position = centre(self.entity.cell) + FEET

    def walk(self, seconds: float, hop: float) -> None:
        tween = self.create_tween().set_parallel()
        tween.tween_property(self, "position", centre(self.entity.cell) + FEET, seconds)
        tween.tween_method(lambda share: self._lift(hop * math.sin(share * math.pi)), 0.0, 1.0, seconds)

    def lunge(self, way: Vector2) -> None:
        tween = self.create_tween()
        for reach, seconds in ((-7, 0.12), (24, 0.08), (0, 0.2)):
            tween.tween_property(self.pose, "position", way * reach, seconds)

    def flash(self, tint: Color) -> None:
        self.create_tween().tween_property(self.pose, "modulate", Color.WHITE, 0.3).from_(tint)

    def pop(self) -> None:
        tween = self.create_tween()
        tween.tween_property(self.pose, "scale", Vector2.ONE, 0.3).from_(Vector2(0.2, 0.2)).set_trans(
            tween.TRANS_BACK
        ).set_ease(tween.EASE_OUT)

    def fall(self) -> None:
        tween = self.create_tween().set_parallel()
        tween.tween_property(self, "modulate:a", 0.0, 0.3)
        tween.tween_property(self.pose, "scale", Vector2(1.3, 0.2), 0.3)
        tween.finished.connect(self.queue_free)

    def _lift(self, height: float) -> None:
        self.pose.position = Vector2(0, -height)

    def _draw_body(self) -> None:
        picture = pen.figure(self.entity.card, self.entity.seat, self.entity.facing)
        pen.stamp(self.body, picture, Vector2.ZERO, scale_of(picture.top))
        if self.webbed:
            pen.stamp(self.body, "duel/web", Vector2.ZERO, 0.8)
