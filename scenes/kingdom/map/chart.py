"""The whole world in small, with who owns what: the minimap, and the ending's replay."""

from collections.abc import Collection, Sequence

from godot import Control, Rect2, Vector2, exposed
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.places import CORNERS, ROW, WIDE, Places
from scenes.kingdom.map.scenery import UNKNOWN, ground_of
from scenes.ui.palette import INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.core.hexes import Hex

SEA, MIST = colour("#1f4a86"), colour(UNKNOWN).darkened(0.15)
SMALLEST_HEX = 9  # Below this width on screen, a tile is a plain block.


@exposed
class Chart(Control):
    places: Places | None = None

    def present(self, places: Places, owners: Sequence[int], hidden: Collection[Hex] = ()) -> None:
        self.places, self._owners, self._hidden = places, list(owners), hidden
        self.queue_redraw()

    def to_chart(self, point: Vector2) -> Vector2:
        return (point - self._world.get_center()) * self._scale + self.size / 2

    def to_world(self, point: Vector2) -> Vector2:
        return (point - self.size / 2) / self._scale + self._world.get_center()

    @property
    def _world(self) -> Rect2:
        assert self.places
        return self.places.land

    @property
    def _scale(self) -> float:
        return max(0.001, min(self.size.x / self._world.size.x, self.size.y / self._world.size.y))

    def _draw(self) -> None:
        if not self.places:
            return
        self.draw_rect(Rect2(Vector2.ZERO, self.size), SEA)
        world, scale, origin = self.places.world, self._scale, self.to_chart(Vector2.ZERO)
        wild = {land: colour(ground_of(land)).darkened(0.3) for land in {tile.land for tile in world.land.values()}}
        realms = [arms_of(realm).on_charts for realm in range(len(world.capitals))]
        corners, block = [corner * scale * 0.95 for corner in CORNERS], Vector2(WIDE, ROW) * scale
        for hex, tile in world.land.items():
            owner, at = self._owners[hex], origin + self.places.of(hex) * scale
            paint = realms[owner] if owner >= 0 else MIST if hex in self._hidden else wild[tile.land]
            if block.x < SMALLEST_HEX:
                self.draw_rect(Rect2(at - block / 2, block), paint)
            else:
                self.draw_colored_polygon([at + corner for corner in corners], paint)
        crest = Vector2.ONE * min(26, max(13, block.y))
        for realm, capital in enumerate(world.capitals):
            if self._owners[capital] == realm:
                box = Rect2(origin + self.places.of(capital) * scale - crest / 2, crest)
                self.draw_texture_rect(icon(arms_of(realm).crest), box, False, WHITE)
        self.draw_rect(Rect2(Vector2.ZERO, self.size), INK, False, 2)
