"""The field in small, so that a band can be raised to suit it."""

from godot import Color, Control, Rect2, Vector2, exposed
from scenes.battle.board.places import CORNERS, HALF_SIZE, floor_of
from scenes.ui.palette import INK, colour
from scenes.ui.pictures import icon
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.masks import NOWHERE

PAINTS = {"scree": "#93a58a", "road": "road", "brush": "leaf", "woods": "pine", "hill": "#d3dc86"}
PAINTS |= {"shallows": "ice", "water": "#2f86c0", "rock": "heavy"}


@exposed
class FieldMap(Control):
    _field: Field | None = None

    def present(self, field: Field) -> None:
        self._field = field
        self.queue_redraw()

    def _draw(self) -> None:
        if not self._field:
            return
        scale = min(self.size.x / HALF_SIZE.x, self.size.y / HALF_SIZE.y) / 2
        for hex, ground in enumerate(self._field.grounds):
            outline = [self.size / 2 + (floor_of(hex) + corner) * scale for corner in CORNERS]
            self.draw_colored_polygon(
                outline[:6], colour(PAINTS.get(ground.look or "", "grass" if ground.look else "curse"))
            )
            self.draw_polyline(outline, Color(INK, 0.35), 0.6, True)
        if self._field.banner != NOWHERE:
            foot = self.size / 2 + floor_of(self._field.banner) * scale
            self.draw_texture_rect(icon("flag"), Rect2(foot - Vector2(6, 17), Vector2(20, 20)), False)
