"""Each realm's border in its colour and pattern, and the roads from the player's capital to what has been built."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from godot import Color, Node2D, Vector2, exposed
from scenes.kingdom.heraldry import Arms, arms_of
from scenes.kingdom.map.places import CORNERS, STEPS, Places
from scenes.ui.palette import INK, WHITE, colour
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.state import PLAYER

INSET = 0.075  # Of the way to a tile's middle, so that two realms' borders lie side by side.
ROAD = colour("#e6c68a")


def outlines(places: Places, tiles: set[Hex]) -> Iterator[list[Vector2]]:
    """Each runs clockwise round some of the tiles, and ends where it began, or one turn of the globe from there."""
    around = places.world.hexes.around
    left = {(hex, side): None for hex in sorted(tiles) for side in range(6) if around[hex][side] not in tiles}
    while left:
        hex, side = next(iter(left))
        middle, points = places.of(hex), []
        overlap = 2  # The first two corners come again at the end, which closes the line without a gap.
        while overlap:
            overlap -= (hex, side) not in left
            left.pop((hex, side), None)
            after = (side + 1) % 6
            if (onward := around[hex][after]) is not None and onward in tiles:
                points.append(middle + CORNERS[after].lerp(CORNERS[(after + 1) % 6], INSET))
                hex, side, middle = onward, (side - 1) % 6, middle + STEPS[after]
            else:
                points.append(middle + CORNERS[after] * (1 - INSET))
                side = after
        yield points


@exposed
class Borders(Node2D):
    _lines: Sequence[tuple[Arms, list[Vector2]]] = ()
    _roads: Sequence[Vector2] = ()
    _copies: Sequence[float] = ()

    def _ready(self) -> None:
        self._ghost: Node2D = self.get_node("../Ghost")
        self._ghost.draw.connect(self._trace)

    def present(self, places: Places, owners: Sequence[int], buildings: Sequence[Sequence[str]]) -> None:
        world, self._copies, self._lines, self._roads = places.world, places.copies, [], []
        for realm, capital in reversed(list(enumerate(world.capitals))):  # The player's lies on top.
            tiles = {hex for hex in world.land if owners[hex] == realm}
            self._lines += [(arms_of(realm), points) for points in outlines(places, tiles)]
            self._roads += _roads(places, capital, tiles, buildings) if realm == PLAYER else []
        self.queue_redraw()
        self._ghost.queue_redraw()

    def _trace(self) -> None:
        """Faintly again, over all that stands, so that no wood or castle hides whose a tile is."""
        for shift in self._copies:
            self._ghost.draw_set_transform(Vector2(shift, 0))
            for arms, points in self._lines:
                own = arms.pattern == "line"
                self._ghost.draw_polyline(points, Color(arms.colour, 0.6 if own else 0.4), 4.5 if own else 2.4)
                if own:
                    self._ghost.draw_polyline(points, Color(WHITE, 0.6), 0.8, True)

    def _draw(self) -> None:
        patterns = [
            [point for ends in pairwise(points) for point in _pattern(arms, *ends)] for arms, points in self._lines
        ]
        for shift in self._copies:
            self.draw_set_transform(Vector2(shift, 0))
            if self._roads:
                self.draw_multiline(list(self._roads), ROAD.darkened(0.22), 7.5)
                self.draw_multiline(list(self._roads), ROAD, 5)
            for (arms, points), pattern in zip(self._lines, patterns, strict=True):
                width = 5.6 if arms.pattern == "line" else 2.8
                self.draw_polyline(points, INK, width + 2, True)
                self.draw_polyline(points, arms.colour, width, True)
                if arms.pattern == "line":
                    self.draw_polyline(points, WHITE, 1, True)
                else:
                    paint = WHITE if arms.pattern == "dashes" else arms.colour.darkened(0.7)
                    self.draw_multiline(pattern, paint, 1.1, True)


def _pattern(arms: Arms, one: Vector2, other: Vector2) -> list[Vector2]:
    """Pairs of points along one side of a tile."""
    inward = (other - one).normalized().orthogonal() * -1
    if arms.pattern == "dashes":
        return [one.lerp(other, share) for share in (0.12, 0.38, 0.62, 0.88)]
    if arms.pattern == "rungs":
        return [one.lerp(other, share) + inward * across for share in (0.2, 0.4, 0.6, 0.8) for across in (-2, 2)]
    if arms.pattern == "posts":
        return [one.lerp(other, 0.5) + inward * across for across in (-2, 8)]
    if arms.pattern in ("slants", "crosses"):
        strokes = ((-0.07, -3), (0.07, 4), (0.07, -3), (-0.07, 4))[: 2 if arms.pattern == "slants" else 4]
        return [one.lerp(other, share + along) + inward * across for share in (0.3, 0.7) for along, across in strokes]
    if arms.pattern == "teeth":
        tooth = ((-0.09, 2), (0, 7), (0, 7), (0.09, 2), (0, 2), (0, 7))
        return [one.lerp(other, share + along) + inward * across for share in (0.32, 0.68) for along, across in tooth]
    return []


def _roads(places: Places, capital: Hex, tiles: set[Hex], buildings: Sequence[Sequence[str]]) -> list[Vector2]:
    """Pairs of points. Roads keep to the realm's own land."""
    came_from, reached = {capital: capital}, [capital] if capital in tiles else []
    for here in reached:
        for each in places.world.hexes.beside[here]:
            if each in tiles and each not in came_from:
                came_from[each] = here
                reached.append(each)
    paved, points = {capital}, []
    for end in (hex for hex in reached if buildings[hex]):
        while end not in paved:
            paved.add(end)
            points += [each + Vector2(0, 8) for each in places.way((end, came_from[end]))]
            end = came_from[end]
    return points
