"""One entity's figure. It shows the entity as the playback has last seen it."""

import math

from godot import Color, Node2D, Tween, Vector2, exposed
from scenes.content.shelf import shelf
from scenes.duel import drawing
from scenes.duel.board.slabs import FEET, FIGURE, SLAB, centre
from scenes.duel.words import shown_as
from scenes.settings.current import settings
from scenes.ui import clock
from shrinehold.art import Picture
from shrinehold.duel.definitions.statuses import DuelStatus
from shrinehold.duel.state import Entity

BASE = 0.7
HOVER = 6  # How high the flying are.
HEADROOM = SLAB.y / 2 + FEET.y  # From its feet to the cell behind it.
WIDEST = 68  # On the board. A wider figure would lie under its own numbers.
TALLEST = 108  # In the picture's units. Whatever is taller is shrunk, or it would hide the cell behind it.


def scale_of(picture: Picture) -> float:
    return round(min(FIGURE, FIGURE * TALLEST / max(1, picture.top), WIDEST / picture.width), 2)


@exposed
class Piece(Node2D):
    entity: Entity
    statuses: dict[str, int] = {}  # The stacks of each that it shows.
    _hovers = False
    crowded = False  # Someone stands just behind it, so it shrinks to fit its own cell.

    def _ready(self) -> None:
        self.body: Node2D = self.get_node("Pose/Body")
        self.pose: Node2D = self.get_node("Pose")
        self._age, self._size, self._height = 0.0, 1.0, 1.0
        self.body.draw.connect(self._draw_body)

    def _process(self, delta: float) -> None:
        seconds = clock.animated(delta)
        self._age += 0 if settings.reduced_motion else seconds
        wanted = min(1, (HEADROOM - HOVER * self._hovers) / self._height) if self.crowded else 1
        self._size += (wanted - self._size) * (1 if settings.reduced_motion else min(1, 12 * seconds))
        wave = math.sin(self._age * math.tau / 1.4 + self.entity.id * 1.9)
        self.body.scale = Vector2(1 - 0.012 * wave, 1 + 0.024 * wave) * self._size
        self.body.position = Vector2(0, -HOVER + 2.5 * wave if self._hovers else 0)
        if getattr(shelf.content.get(self.entity.card), "acts", None) == "rolls":
            self.body.rotation = 0.1 * math.sin(self._age * 7 + self.entity.id)

    def _draw(self) -> None:
        drawing.stamp(self, f"board/base_{drawing.SIDES[self.entity.seat]}", Vector2.ZERO, BASE)

    @property
    def top(self) -> float:
        """Of its head, on the board, as it stands at rest."""
        return self.position.y - self._height * self._size - HOVER * self._hovers

    def show_as(self, entity: Entity) -> None:
        self.entity = entity
        self.body.queue_redraw()

    def wear(self, statuses: dict[str, int]) -> None:
        self.statuses = statuses
        self._hovers = any(each.hovers for each in self._shown())
        self.body.queue_redraw()

    def place(self) -> None:
        self.position = centre(self.entity.cell) + FEET

    def walk(self, seconds: float, hop: float) -> None:
        self.create_tween().tween_property(self, "position", centre(self.entity.cell) + FEET, seconds)
        self._hop(hop, seconds)

    def lunge(self, way: Vector2) -> None:
        tween = self.create_tween()
        for reach, seconds in ((-7, 0.12), (24, 0.08), (0, 0.2)):
            tween.tween_property(self.pose, "position", way * reach, seconds)

    def flourish(self) -> None:
        """As its player plays a card."""
        self._hop(9, 0.25)

    def flinch(self) -> None:
        self.flash(Color(3, 2.2, 2.2))
        if not settings.reduced_motion:
            tween = self.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
            tween.tween_property(self.pose, "scale", Vector2.ONE, 0.45).from_(Vector2(1.3, 0.7))

    def flash(self, tint: Color) -> None:
        if not settings.reduced_motion:
            self.create_tween().tween_property(self.pose, "modulate", Color.WHITE, 0.3).from_(tint)

    def pop(self) -> None:
        if not settings.reduced_motion:
            tween = self.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
            tween.tween_property(self.pose, "scale", Vector2.ONE, 0.3).from_(Vector2(0.2, 0.2))

    def fall(self) -> None:
        tween = self.create_tween().set_parallel()
        tween.tween_property(self, "modulate:a", 0.0, 0.3)
        tween.tween_property(self.pose, "scale", Vector2(1.3, 0.2), 0.3)
        tween.finished.connect(self.queue_free)

    def _hop(self, height: float, seconds: float) -> None:
        if not settings.reduced_motion:
            self.create_tween().tween_method(
                lambda share: self._lift(height * math.sin(share * math.pi)), 0.0, 1.0, seconds
            )

    def _lift(self, height: float) -> None:
        self.pose.position = Vector2(0, -height)

    def _draw_body(self) -> None:
        picture = drawing.figure(shown_as(self.entity), self.entity.seat, self.entity.facing)
        self._height = max(1, picture.top * scale_of(picture))
        drawing.stamp(self.body, picture, Vector2.ZERO, scale_of(picture))
        for status in self._shown():
            if status.covers:
                drawing.cover(self.body, drawing.picture_of(status.address))

    def _shown(self) -> list[DuelStatus]:
        known = shelf.content.of(DuelStatus)
        return [known[id] for id in self.statuses if id in known]
