"""What is written over the world, at one size whatever the zoom: names, yields, odds, and the arrows of raids."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Color, Control, Node2D, Rect2, StyleBoxFlat, Vector2, exposed
from scenes.kingdom.map.camera import NOWHERE
from scenes.kingdom.map.places import CORNERS, rounded
from scenes.kingdom.map.world_map import WorldMap
from scenes.kingdom.parts.goods import resource_icon
from scenes.ui.palette import GOLD, INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.core.hexes import Hex

NEAR = 0.68  # From further away only what is `far` is shown.
FOOT = Vector2(0, 21)  # Where a tile's badge is.
PADDING = (4, 2, 6, 2)
# Where a name or a raid's label may go if something is written in its place, the nearest first.
DODGES = sorted((Vector2(x, y) for x in range(-90, 91, 15) for y in range(-66, 67, 11)), key=lambda each: each.length())
SHADE = colour("ink", 0.72)
RAID = colour("foe")

RESOURCE = "resources/"  # An icon's name that begins so is that of a resource.


class Badge(NamedTuple):
    hex: Hex
    offset: Vector2  # From the tile's middle, in the world's units.
    parts: tuple[tuple[str | None, str], ...]  # Each an icon and its words.
    paint: Color = SHADE
    ink: Color = WHITE
    size: int = 12
    far: bool = False
    gives_way: bool = False  # It moves aside for other badges.


class Arrow(NamedTuple):
    origin: Hex
    target: Hex
    words: str
    icon: str = "skull"
    paint: Color = RAID
    route: tuple[Hex, ...] = ()  # The tiles between, which a march crosses.


@exposed
class Badges(Node2D):
    badges: Sequence[Badge] = ()
    arrows: Sequence[Arrow] = ()
    chosen: Hex | None = None
    written: Sequence[tuple[Badge, Rect2]] = ()  # As last drawn, with the labels of raids at the end.

    def open(self, world_map: WorldMap) -> None:
        screen: Control = self.get_parent()
        self._map, self._font = world_map, screen.get_theme_font("font", "Heading")
        self._plates: dict[str, StyleBoxFlat] = {}
        self._widths: dict[tuple[str, int], float] = {}
        world_map.moved.connect(self.queue_redraw)

    def _draw(self) -> None:
        if not (self.badges or self.arrows):
            return
        camera, places = self._map.camera, self._map.places
        zoom, screen = camera.zoom, self.get_viewport_rect().grow(80)
        if self.chosen is not None:
            self._brackets(self.chosen)
        arrows = [each for each in self.arrows if self._map.on_screen(each.target) != NOWHERE]
        tips = [self._arrow(arrow, self._march(arrow) or self._arc(arrow)) for arrow in arrows]
        written: list[tuple[Badge, Rect2]] = []
        for badge in sorted(self.badges, key=lambda each: each.gives_way):
            in_sight = badge.far or (zoom >= NEAR and camera.bend < 0.3)
            if in_sight and screen.has_point(at := camera.to_screen(places.of(badge.hex) + badge.offset)):
                box = self._box(badge, at)
                written.append((badge, _clear_of(written, box) if badge.gives_way else box))
        for arrow in arrows:
            label = Badge(arrow.target, FOOT, ((arrow.icon, arrow.words),), arrow.paint.darkened(0.25), far=True)
            box = self._box(label, self._map.on_screen(arrow.target) + FOOT * zoom)
            written.append((label, _clear_of(written, box, *tips)))
        self.written = written
        for badge, box in written:
            self._badge(badge, box)

    def _box(self, badge: Badge, middle: Vector2) -> Rect2:
        size = Vector2(sum(self._part_widths(badge)) + 3 * (len(badge.parts) - 1), badge.size + 4)
        return Rect2((middle - size / 2).round(), size).grow_individual(*PADDING)

    def _part_widths(self, badge: Badge) -> list[float]:
        return [(badge.size + 5 if name else 0) + self._width(words, badge.size) for name, words in badge.parts]

    def _badge(self, badge: Badge, box: Rect2) -> None:
        side, at = badge.size + 4, box.position + Vector2(*PADDING[:2])
        self.draw_style_box(self._plate(badge.paint), box)
        for (name, words), width in zip(badge.parts, self._part_widths(badge), strict=True):
            if name:
                self.draw_texture_rect(
                    resource_icon(name.removeprefix(RESOURCE)) if name.startswith(RESOURCE) else icon(name),
                    Rect2(at, Vector2(side, side)),
                    False,
                )
            start = at + Vector2(side + 1 if name else 1, side / 2 + badge.size * 0.37)
            self.draw_string(self._font, start.round(), words, font_size=badge.size, modulate=badge.ink)
            at = at + Vector2(width + 3, 0)

    def _march(self, arrow: Arrow) -> list[Vector2]:
        """Through the tiles of its route. Nothing if it has none, or if some of it is behind the planet."""
        hexes, camera = (arrow.origin, *arrow.route, arrow.target), self._map.camera
        way, stops = self._map.places.way(hexes), [self._map.on_screen(hex) for hex in hexes]
        if not arrow.route or NOWHERE in stops:
            return []
        if not camera.projection:  # Each stop is on its nearest copy of a globe, so the line could leap.
            stops = [stops[-1] + (each - way[-1]) * camera.zoom for each in way]
        return rounded([stops[0].lerp(stops[1], 0.25), *stops[1:-1], stops[-1].lerp(stops[-2], 0.2)], 2)

    def _arc(self, arrow: Arrow) -> list[Vector2]:
        places, camera, zoom = self._map.places, self._map.camera, self._map.camera.zoom
        origin = places.near(places.of(arrow.origin), target := places.of(arrow.target))
        start, end = camera.to_screen(origin), camera.to_screen(target)
        if not camera.projection:
            start = end + (origin - target) * zoom
        elif start == NOWHERE:  # It comes over the horizon.
            nearer = (camera.to_screen(origin.lerp(target, step / 16)) for step in range(16))
            start = next((each for each in nearer if each != NOWHERE), end + Vector2.UP)
        way = start.direction_to(end)
        start, end = start + (way * 16 - Vector2(0, 14)) * zoom, end - (way * 16 + Vector2(0, 10)) * zoom
        bow = way.orthogonal() * (1 if way.x >= 0 else -1)
        bend = start.lerp(end, 0.5) + bow * min(160 * zoom, start.distance_to(end) * 0.3 + 14 * zoom)
        return [start.lerp(bend, step / 16).lerp(bend.lerp(end, step / 16), step / 16) for step in range(17)]

    def _arrow(self, arrow: Arrow, curve: list[Vector2]) -> Rect2:
        """Gives its tip."""
        end, heading, width = curve[-1], curve[-3].direction_to(curve[-1]), max(4.5, 5.5 * self._map.camera.zoom)
        neck = end - heading * width * 2.2
        head = [end, neck + heading.orthogonal() * width * 1.4, neck - heading.orthogonal() * width * 1.4]
        shaft = [curve[0], *(each for each in curve[1:] if each.distance_to(end) > width * 2.4), neck + heading]
        self.draw_polyline(shaft, INK, width + 4, True)
        self.draw_polyline([*head, *head[:2]], INK, 4, True)
        self.draw_polyline(shaft, arrow.paint, width, True)
        self.draw_colored_polygon(head, arrow.paint)
        return Rect2(end, Vector2.ZERO).grow(10)

    def _brackets(self, hex: Hex) -> None:
        corners = [self._map.camera.to_screen(self._map.places.of(hex) + corner) for corner in CORNERS]
        if not all(map(self.get_viewport_rect().grow(200).has_point, corners)):
            return
        for paint, width in ((INK, 7), (GOLD, 3.5)):
            for number, corner in enumerate(corners):
                ends = (corner.lerp(corners[(number + turn) % 6], 0.28) for turn in (-1, 1))
                self.draw_polyline([next(ends), corner, next(ends)], paint, width, True)

    def _width(self, words: str, size: int) -> float:
        if (words, size) not in self._widths:
            self._widths[words, size] = self._font.get_string_size(words, font_size=size).x
        return self._widths[words, size]

    def _plate(self, paint: Color) -> StyleBoxFlat:
        if (key := paint.to_html()) not in self._plates:
            plate = self._plates[key] = StyleBoxFlat()
            plate.bg_color, plate.border_color = paint, INK
            plate.set_corner_radius_all(9)
            plate.set_border_width_all(2 if paint.a == 1 else 0)
        return self._plates[key]


def _clear_of(written: Sequence[tuple[Badge, Rect2]], wanted: Rect2, *tips: Rect2) -> Rect2:
    """The nearest place that covers neither words nor an arrow's tip; failing that, no name and no raid's label."""
    reach = wanted.grow(DODGES[-1].length())
    near = [(badge, box) for badge, box in written if box.intersects(reach)]
    everything = [*tips, *(box for _, box in near)]
    for boxes in (everything, [box for badge, box in near if badge.far]):
        for dodge in DODGES:
            place = Rect2(wanted.position + dodge, wanted.size)
            if not any(map(place.intersects, boxes)):
                return place
    return wanted
