"""The small signs at the foot of buildings: level, a trap's uses, harm taken, and why one is idle."""

from godot import HORIZONTAL_ALIGNMENT_CENTER, Color, Control, Rect2, Vector2, exposed
from scenes.siege.world.buildings import Buildings
from scenes.siege.world.camera import Camera
from scenes.siege.world.units import feet
from scenes.ui.palette import GOLD, INK, PAPER, colour
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.sights import PlacedSight

STALE_FOR = 0.3
SIGN, TEXT = 20, 12
GAUGE = Vector2(24, 6)
IDLE_ICONS = {"wrecked": "repair", "resting": "idle", "no_workers": "worker", "spent": "type_trap"}


def signs_of(sight: PlacedSight) -> tuple[object, ...]:
    """All that its signs depend on."""
    uses = round(sight.left / sight.full * GAUGE.x) if sight.card.type == "trap" else None
    return (
        sight.idle,
        sight.level,
        sight.training,
        bool(sight.specialty_offer),
        uses,
        sight.damaged and sight.look and sight.look.body,
    )


@exposed
class Badges(Control):
    def open(self, view: SiegeView, camera: Camera, buildings: Buildings) -> None:
        self._view, self._camera, self._buildings = view, camera, buildings
        self._font = self.get_theme_font("font", "Heading")
        self._alarm = self.get_theme_stylebox("panel", "DangerPlate")
        self._news = self.get_theme_stylebox("panel", "FriendTag")
        self._drawn_for: object = None
        self._age = 0.0
        self.stale = False

    def keep_up(self, seconds: float) -> None:
        """With the camera at once, and with a battle a few times a second."""
        self._age += seconds
        seen_from = self._camera.position, self._camera.zoom, self.size, self._view.phase
        if seen_from != self._drawn_for or (self.stale and self._age > STALE_FOR):
            self._drawn_for, self._age, self.stale = seen_from, 0, False
            self.queue_redraw()

    def _draw(self) -> None:
        """One kind of sign at a time, which the engine can draw in few calls."""
        placed = [
            (sight, self._camera.to_screen(feet(sight.spot)).round()) for sight in self._buildings.sights.values()
        ]
        aside = Vector2(round(30 * self._camera.zoom.x), 0)
        for sight, at in placed:
            if sight.card.type == "trap" and sight.left:
                gauge = Rect2(at + Vector2(-GAUGE.x / 2, round(22 * self._camera.zoom.x)), GAUGE)
                self.draw_rect(gauge, INK)
                self.draw_rect(gauge.grow_individual(-1, -1, -1 - _used(sight), -1), GOLD)
        # Levels matter while the player plans. By day they would hide the fight.
        planning = self._view.phase not in ("day", "level_up")
        levelled = [(sight, at + aside) for sight, at in placed if (planning and sight.level > 1) or sight.training]
        harmed = [(sight, at - aside) for sight, at in placed if sight.damaged and not sight.idle]
        for name, signs in (("level", levelled), ("heart", harmed)):
            for _, at in signs:
                self.draw_texture_rect(icon(name), _box(at), False)
        for sight, at in levelled:
            self._write(str(sight.level), at, colour("#43280f"))
        for sight, at in harmed:
            self._write(str(sight.look.body if sight.look else ""), at, PAPER)
        for sight, at in placed:
            if sight.training:
                self.draw_texture_rect(icon("up"), _box(at + aside - Vector2(0, 15)).grow(-2), False)
            if sight.specialty_offer:
                sign = _box(at + aside - Vector2(0, 38))
                self.draw_style_box(self._news, sign.grow(2))
                self.draw_texture_rect(icon("branch"), sign.grow(-1), False)
            if sight.idle and (planning or sight.idle != "spent"):
                self.draw_style_box(self._alarm, _box(at - aside).grow(1))
                self.draw_texture_rect(icon(IDLE_ICONS.get(sight.idle, "warning")), _box(at - aside).grow(-2), False)
        if len(self._view.road.ways) > 1:
            self._name_gates()

    def _name_gates(self) -> None:
        for number, gate in enumerate(self._view.road.gates):
            opens, at = self._view.gate_opens(number), self._camera.to_screen(feet(gate)).round()
            words = tr("Gate {n}", n=number + 1) if self._view.day >= opens else tr("Opens on day {day}", day=opens)
            drop = 12 if at.y < self.size.y / 2 else -142 * self._camera.zoom.x  # Away from the HUD.
            start = at + Vector2(-self._font.get_string_size(words, font_size=TEXT + 1).x / 2, drop)
            self.draw_string_outline(self._font, start, words, font_size=TEXT + 1, size=7, modulate=INK)
            self.draw_string(self._font, start, words, font_size=TEXT + 1, modulate=PAPER)

    def _write(self, text: str, at: Vector2, paint: Color) -> None:
        self.draw_string(self._font, at + Vector2(-SIGN, 4), text, HORIZONTAL_ALIGNMENT_CENTER, SIGN * 2, TEXT, paint)


def _box(at: Vector2) -> Rect2:
    return Rect2(at, Vector2.ZERO).grow(SIGN / 2)


def _used(trap: PlacedSight) -> float:
    return (GAUGE.x - 2) * (1 - min(1, trap.left / trap.full))
