"""Rivers, which wind from tile to tile and widen towards the sea."""

from collections.abc import Sequence
from itertools import pairwise

from godot import Node2D, Vector2, exposed
from scenes.kingdom.map.places import Places, rounded
from scenes.ui.palette import colour
from shrinehold.core.hexes import Hex

BANK, WATER, GLINT = colour("#2f5f8f"), colour("#58a8e0"), colour("#bfe6fa")
SPRING, MOUTH = 3.0, 8.0  # Widths.
FRONT = 17  # It passes this far in front of a tile's middle, where nothing that stands there hides it.
SMOOTHINGS = 3


def course(places: Places, river: tuple[Hex, ...]) -> list[Vector2]:
    middles = [each + Vector2(0, FRONT) for each in places.way(river)]
    if river[-1] not in places.world.land:
        middles[-1] = middles[-2].lerp(middles[-1] - Vector2(0, FRONT), 0.72)
    points = middles[:1]
    for hex, (one, other) in zip(river, pairwise(middles), strict=False):
        points += [one.lerp(other, 0.5) + (other - one).orthogonal() * (0.14 if hex % 2 else -0.14), other]
    return rounded(points, SMOOTHINGS)


@exposed
class Rivers(Node2D):
    _courses: Sequence[list[Vector2]] = ()
    _copies: Sequence[float] = ()

    def present(self, places: Places) -> None:
        self._courses, self._copies = [course(places, each) for each in places.world.rivers], places.copies
        self.queue_redraw()

    def _draw(self) -> None:
        """All banks come before any water, so that two rivers join without a seam."""
        for shift in self._copies:
            self.draw_set_transform(Vector2(shift, 0))
            for paint, share, more in ((BANK, 1, 2.5), (WATER, 1, 0), (GLINT, 0.16, 0)):
                for points in self._courses:
                    for part in range(4):
                        width = (SPRING + (MOUTH - SPRING) * part / 3) * share + more
                        reach = points[len(points) * part // 4 : len(points) * (part + 1) // 4 + 2]
                        self.draw_polyline(reach, paint, width, True)
