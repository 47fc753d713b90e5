"""A unit on the board. It shows what the events played so far have made of it, which may lag behind the rules."""

import math
from collections.abc import Iterable, Sequence

from godot import Color, Node2D, Sprite2D, Tween, Vector2, exposed
from scenes.battle.board.plate import Health, Plate
from scenes.settings.current import settings
from scenes.ui import cutouts
from scenes.ui.palette import WHITE
from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.state import NEUTRAL, Unit

STEP = 0.14
BOSS, STRUCTURE = 1.55, 1.18  # Their sizes, beside a soldier's.
STRUCK = Color(3, 2.2, 2.2)


def cutout_of(kit: Kit, side: int, name: str) -> cutouts.Cutout:
    return cutouts.figure(kit.look, side, name, BOSS if kit.boss else STRUCTURE if kit.structure else 1)


@exposed
class Figure(Node2D):
    _motion: Tween | None = None
    _facing = 0
    unit: Unit

    def _ready(self) -> None:
        self._pose: Node2D = self.get_node("%Pose")
        self._body: Sprite2D = self.get_node("%Body")
        self.plate: Plate = self.get_node("%Plate")

    def present(self, unit: Unit, kit: Kit, at: Vector2 | None, statuses: Sequence[str] = ()) -> None:
        """As it stands in the rules, cutting short whatever it was doing."""
        if self._motion:
            self._motion.kill()
        self.unit, self.kit, self.health = unit, kit, unit.health
        self.plate.show_badges(
            () if kit.structure else statuses, kit.reaction.id if kit.reaction and unit.charged else None
        )
        self.visible, self.position, self.modulate = at is not None, at or self.position, WHITE
        self._pose.position, self._facing = Vector2.ZERO, self._facing or (-1 if unit.side else 1)
        self._pose.rotation = 0
        self.take_side(unit.side)

    def take_side(self, side: int) -> None:
        """What belongs to neither side stands on no base."""
        base: Sprite2D = self.get_node("%Base")
        feet: Node2D = self.get_node("%Feet")
        base.visible, self.side = side != NEUTRAL and not self.kit.structure, side
        self.cutout = cutout_of(self.kit, side, self.unit.name)
        self.height = self.cutout.anchor.y - feet.position.y
        self.cutout.dress(self._body)
        cutouts.drawing(f"board/base_{cutouts.SIDES[min(side, 1)]}", 0.95 if self.kit.boss else 0.72).dress(base)
        self.show_health(self.health)

    def show_health(self, health: int, after: int | None = None) -> None:
        self.health = health
        shown = Health(self.side, health, self.kit.health, health if after is None else after)
        whole = self.kit.structure == "inert" and shown.now == shown.after == shown.full
        self.plate.show_health(None if whole else shown)

    def let_see(self, points: Iterable[Vector2]) -> None:
        """A boss is tall enough to hide a hex behind it, and fades while one of these lies there."""
        offsets = (point - self.position for point in points if self.kit.boss)
        self._body.self_modulate.a = 0.5 if any(abs(by.x) < 50 and -self.height < by.y < -20 for by in offsets) else 1

    def breathe(self, seconds: float) -> None:
        if not self.kit.structure:
            self._pose.scale = Vector2(self._facing, 1 + 0.018 * math.sin(seconds * 5 + self.unit.id * 1.7))

    def face(self, point: Vector2) -> None:
        if abs(point.x - self.position.x) > 1:
            self._facing = 1 if point.x > self.position.x else -1

    def travel(self, points: Sequence[Vector2], seconds: float, hop: float) -> None:
        def place(along: float) -> None:
            leg = min(int(along), len(points) - 2)
            if hop:
                self.face(points[leg + 1])
            self.position = points[leg].lerp(points[leg + 1], along - leg)
            self._pose.position = Vector2(0, -hop * math.sin((along - leg) * math.pi))

        self._move().tween_method(place, 0.0, len(points) - 1.0, seconds)

    def lunge(self, towards: Vector2, far: float) -> None:
        """Without anywhere to lunge at, it hops."""
        self.face(towards)
        way = (towards - self.position).normalized() if towards != self.position else Vector2.UP
        motion = self._move()
        for reach, seconds in ((-6.0, 0.12), (far, 0.08), (0.0, 0.2)):
            motion.tween_property(self._pose, "position", way * reach, seconds)

    def reel(self, source: Vector2, force: float) -> None:
        """It flashes, and is thrown back from the blow. `force` is from 0 to 1."""
        if settings.reduced_motion:
            return
        back = (self.position - source).normalized() * (4 + 10 * force)
        tween = self.create_tween().set_parallel().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_BACK)
        tween.tween_property(self._body, "modulate", WHITE, 0.25).from_(STRUCK)
        tween.tween_property(self._body, "position", Vector2.ZERO, 0.3).from_(back * Vector2(self._facing, 1))
        tween.tween_property(self._body, "rotation", 0.0, 0.3).from_(back.x * self._facing / 60)

    def appear(self, seconds: float) -> None:
        self._move().tween_property(self, "modulate:a", 1.0, seconds).from_(0.0)

    def fall(self, seconds: float) -> None:
        motion = self._move()
        motion.tween_property(self, "modulate:a", 0.0, seconds)
        if not settings.reduced_motion:
            motion.parallel().tween_property(self._pose, "rotation", -1.3 * self._facing, seconds)
        motion.tween_callback(self.hide)

    def _move(self) -> Tween:
        if self._motion and self._motion.is_valid():
            self._motion.custom_step(10)
        self._motion = self.create_tween()
        return self._motion
