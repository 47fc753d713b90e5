"""The field in small, so that a band can be raised to suit it."""

from godot import Color, Control, Rect2, Vector2, exposed
from scenes.battle.board.lettering import draw_icon
from scenes.battle.board.places import CORNERS, Places, floor_of
from scenes.ui.cutouts import SIDES
from scenes.ui.palette import INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.art.countries import paint_of
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.terms import Terms


@exposed
class FieldMap(Control):
    _terms: Terms | None = None

    def present(self, terms: Terms) -> None:
        self._terms = terms
        self.queue_redraw()

    def _draw(self) -> None:
        if not (terms := self._terms):
            return
        field, places = terms.field, Places(terms.field)
        fit = self.size / places.bounds.size
        scale = min(fit.x, fit.y)
        middles = {hex: self.size / 2 + (floor_of(hex) - places.bounds.get_center()) * scale for hex in places.shown}
        for hex, middle in middles.items():
            outline, look = [middle + corner * scale for corner in CORNERS], field.grounds[hex].look
            self.draw_colored_polygon(outline[:6], colour(paint_of(terms.terrain.floor, look) if look else "curse"))
            self.draw_polyline(outline, Color(INK, 0.35), 0.6, True)
        for side, zone in enumerate(terms.zones):
            for hex in zone:
                self.draw_circle(middles[hex], 12 * scale + 0.7, WHITE if side else INK, antialiased=True)
                self.draw_circle(middles[hex], 12 * scale, colour(SIDES[side]), antialiased=True)
        for each in terms.layout.fixtures:
            self.draw_rect(Rect2(middles[each.hex], Vector2.ZERO).grow(24 * scale), colour("wood"))
            self.draw_rect(Rect2(middles[each.hex], Vector2.ZERO).grow(24 * scale), INK, False, 1)
        if field.banner != NOWHERE:
            draw_icon(self, icon("flag"), middles[field.banner] + Vector2(4, -7), 20)
