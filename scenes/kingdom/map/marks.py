"""What is painted on the ground: the tiles that are pointed at, chosen, at stake or raided."""

from collections.abc import Collection
from itertools import pairwise

from godot import Color, Node2D, Vector2, exposed
from scenes.kingdom.map.places import CORNERS, Places
from scenes.ui.palette import GOLD, WHITE, colour
from shrinehold.core.hexes import Hex

RAIDED = colour("foe", 0.42)


@exposed
class Marks(Node2D):
    _places: Places | None = None

    def present(
        self,
        places: Places,
        hovered: Hex | None,
        chosen: Hex | None,
        spoils: Collection[Hex],
        raided: Collection[Hex],
    ) -> None:
        self._places, self._hovered, self._chosen, self._spoils, self._raided = places, hovered, chosen, spoils, raided
        self.queue_redraw()

    def _draw(self) -> None:
        for shift in self._places.copies if self._places else ():
            self.draw_set_transform(Vector2(shift, 0))
            for hex in self._raided:
                self.draw_colored_polygon(self._corners(hex, 0.96)[:6], RAIDED)
                for one, other in pairwise(self._corners(hex, 0.8)):
                    self.draw_dashed_line(one, other, WHITE, 2, 6, True, True)
            for hex in self._spoils:
                self.draw_colored_polygon(self._corners(hex, 0.9)[:6], Color(GOLD, 0.4))
                self.draw_polyline(self._corners(hex, 0.9), GOLD, 1.2, True)
            if self._hovered is not None:
                self.draw_colored_polygon(self._corners(self._hovered, 1)[:6], Color(WHITE, 0.22))
                self.draw_polyline(self._corners(self._hovered, 0.97), WHITE, 1.2, True)
            if self._chosen is not None:
                self.draw_colored_polygon(self._corners(self._chosen, 1)[:6], Color(GOLD, 0.25))

    def _corners(self, hex: Hex, scale: float) -> list[Vector2]:
        assert self._places
        middle = self._places.of(hex)
        return [middle + CORNERS[corner % 6] * scale for corner in range(7)]
