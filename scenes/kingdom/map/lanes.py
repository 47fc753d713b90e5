"""Sea lanes, as dashes from one landing to the other. They lie over the land, whose cliffs would hide a short one."""

from collections.abc import Sequence
from itertools import pairwise

from godot import Node2D, Vector2, exposed
from scenes.kingdom.map.places import Places, rounded
from scenes.ui.palette import GOLD, INK, WHITE
from shrinehold.core.hexes import Hex

INLAND = 0.3  # A landing is this share of a step from its tile's middle.
DASH, WIDTH, LANDING = 7.0, 3.5, 4.5


def course(places: Places, lane: tuple[Hex, ...]) -> list[Vector2]:
    way = [each + Vector2(0, 6) for each in places.way(lane)]
    return rounded([way[0].lerp(way[1], INLAND), *way[1:-1], way[-1].lerp(way[-2], INLAND)], 2)


def _dashes(points: list[Vector2]) -> list[Vector2]:
    """The two ends of each, evenly spaced along the line."""
    ends, ahead = [], 0.0
    for one, other in pairwise(points):
        length = one.distance_to(other)
        while ahead < length:
            ends.append(one.lerp(other, ahead / length))
            ahead += DASH
        ahead -= length
    return ends[: len(ends) // 2 * 2]


@exposed
class Lanes(Node2D):
    _courses: Sequence[list[Vector2]] = ()
    _copies: Sequence[float] = ()

    def present(self, places: Places) -> None:
        self._courses, self._copies = [course(places, each) for each in places.world.lanes], places.copies
        self.queue_redraw()

    def _draw(self) -> None:
        for points in self._courses:
            dashes = _dashes(points)
            for shift in self._copies:
                self.draw_set_transform(Vector2(shift, 0))
                self.draw_multiline(dashes, INK, WIDTH + 3, True)
                self.draw_multiline(dashes, WHITE, WIDTH, True)
                for landing in (points[0], points[-1]):
                    self.draw_circle(landing, LANDING + 2, INK, antialiased=True)
                    self.draw_circle(landing, LANDING, GOLD, antialiased=True)
