"""The small plates under buildings: level, uses left, harm taken, and why one is idle."""

from godot import Control, Rect2, Transform2D, Vector2, exposed
from scenes.siege.world.buildings import Buildings
from scenes.siege.world.camera import Camera
from scenes.siege.world.units import feet
from scenes.ui.palette import PAPER
from scenes.ui.pictures import icon
from shrinehold.siege.sights import PlacedSight

ICON, TEXT, HEIGHT = 14, 12, 17
IDLE_ICONS = {"wrecked": "repair", "resting": "idle", "no_workers": "worker", "spent": None}

Plate = list[tuple[str | None, str]]


@exposed
class Badges(Control):
    def open(self, camera: Camera, buildings: Buildings) -> None:
        self._camera, self._buildings = camera, buildings
        self._font = self.get_theme_font("font", "Heading")
        self._plain, self._alarm = (self.get_theme_stylebox("panel", name) for name in ("Plate", "DangerPlate"))
        self._drawn_for = Transform2D()

    def follow_camera(self) -> None:
        if (transform := self.get_viewport().canvas_transform) != self._drawn_for:
            self._drawn_for = transform
            self.queue_redraw()

    def _draw(self) -> None:
        for sight in self._buildings.sights.values():
            if plate := plate_of(sight):
                self._draw_plate(sight, plate)

    def _draw_plate(self, sight: PlacedSight, plate: Plate) -> None:
        widths = [ICON * bool(name) + self._font.get_string_size(text, font_size=TEXT).x + 2 for name, text in plate]
        at = self._camera.to_screen(feet(sight.spot))
        x, y = round(at.x - sum(widths) / 2), round(at.y + 2)
        self.draw_style_box(self._alarm if sight.idle else self._plain, Rect2(x - 4, y, sum(widths) + 7, HEIGHT))
        for (name, text), width in zip(plate, widths, strict=True):
            if name:
                self.draw_texture_rect(icon(name), Rect2(x, y + 1.5, ICON, ICON), False)
            start = Vector2(x + ICON * bool(name), y + 13)
            self.draw_string(self._font, start, text, font_size=TEXT, modulate=PAPER)
            x += round(width)


def plate_of(sight: PlacedSight) -> Plate:
    """Icons, each with the words beside it."""
    plate: Plate = []
    if sight.idle and (name := IDLE_ICONS.get(sight.idle, "warning")):
        plate.append((name, "!" if sight.idle == "no_workers" else ""))
    elif sight.damaged and sight.look:
        plate.append(("heart", str(sight.look.body)))
    if sight.level > 1 or sight.training:
        plate.append(("star", f"{sight.level}+{sight.training}" if sight.training else str(sight.level)))
    if sight.card.type == "trap":
        plate.append((None, f"{sight.left}/{sight.full}"))
    return plate
