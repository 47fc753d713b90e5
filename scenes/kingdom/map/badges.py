"""What is written over the world, at one size whatever the zoom: names, yields, odds, and the arrows of raids."""

from collections.abc import Sequence
from typing import NamedTuple

from godot import Color, Control, Rect2, StyleBoxFlat, Vector2, exposed
from scenes.kingdom.map.places import CORNERS
from scenes.kingdom.map.world_map import WorldMap
from scenes.ui.palette import GOLD, INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.core.hexes import Hex

NEAR = 0.68  # From further away only what is `far` is shown.
LABEL_REACH = 150  # A raid's label stays this near its target, however far the raiders come.
SHADE = colour("ink", 0.72)
RAID = colour("foe")


class Badge(NamedTuple):
    hex: Hex
    offset: Vector2  # From the tile's middle, in the world's units.
    parts: tuple[tuple[str | None, str], ...]  # Each an icon and its words.
    paint: Color = SHADE
    ink: Color = WHITE
    size: int = 12
    far: bool = False


class Arrow(NamedTuple):
    origin: Hex
    target: Hex
    words: str


@exposed
class Badges(Control):
    badges: Sequence[Badge] = ()
    arrows: Sequence[Arrow] = ()
    chosen: Hex | None = None

    def open(self, world_map: WorldMap) -> None:
        self._map, self._font = world_map, self.get_theme_font("font", "Heading")
        self._plates: dict[str, StyleBoxFlat] = {}
        self._widths: dict[tuple[str, int], float] = {}
        world_map.moved.connect(self.queue_redraw)

    def _draw(self) -> None:
        if not (self.badges or self.arrows):
            return
        zoom, screen = self._map.camera.zoom, self.get_viewport_rect().grow(80)
        if self.chosen is not None:
            self._brackets(self._map.on_screen(self.chosen), zoom)
        tops = [self._arrow(arrow, zoom) for arrow in self.arrows]
        for badge in self.badges:
            if (badge.far or zoom >= NEAR) and screen.has_point(at := self._map.on_screen(badge.hex)):
                self._badge(badge, at + badge.offset * zoom)
        for arrow, top in zip(self.arrows, tops, strict=True):
            self._badge(Badge(arrow.target, Vector2.ZERO, (("skull", arrow.words),), RAID.darkened(0.2)), top)

    def _badge(self, badge: Badge, middle: Vector2) -> None:
        side = badge.size + 4
        widths = [(side + 1 if name else 0) + self._width(words, badge.size) for name, words in badge.parts]
        whole = sum(widths) + 3 * (len(widths) - 1)
        at = (middle - Vector2(whole, side) / 2).round()
        self.draw_style_box(self._plate(badge.paint), Rect2(at, Vector2(whole, side)).grow_individual(4, 2, 6, 2))
        for (name, words), width in zip(badge.parts, widths, strict=True):
            if name:
                self.draw_texture_rect(icon(name), Rect2(at, Vector2(side, side)), False)
            start = at + Vector2(side + 1 if name else 1, side / 2 + badge.size * 0.37)
            self.draw_string(self._font, start.round(), words, font_size=badge.size, modulate=badge.ink)
            at = at + Vector2(width + 3, 0)

    def _arrow(self, arrow: Arrow, zoom: float) -> Vector2:
        """Gives the place for its label."""
        places, end = self._map.places, self._map.on_screen(arrow.target)
        target = places.of(arrow.target)
        start = end + (places.near(places.of(arrow.origin), target) - target) * zoom
        way = start.direction_to(end)
        start, end = start + (way * 16 - Vector2(0, 14)) * zoom, end - (way * 16 + Vector2(0, 10)) * zoom
        bow = way.orthogonal() * (1 if way.x >= 0 else -1)
        bend = start.lerp(end, 0.5) + bow * min(160 * zoom, start.distance_to(end) * 0.3 + 14 * zoom)
        curve = [start.lerp(bend, step / 16).lerp(bend.lerp(end, step / 16), step / 16) for step in range(17)]
        heading, width = bend.direction_to(end), max(4.5, 5.5 * zoom)
        neck = end - heading * width * 2.2
        head = [end, neck + heading.orthogonal() * width * 1.4, neck - heading.orthogonal() * width * 1.4]
        shaft = [curve[0], *(each for each in curve[1:] if each.distance_to(end) > width * 2.4), neck + heading]
        self.draw_polyline(shaft, INK, width + 4, True)
        self.draw_polyline([*head, *head[:2]], INK, 4, True)
        self.draw_polyline(shaft, RAID, width, True)
        self.draw_colored_polygon(head, RAID)
        near = [each for each in curve[8:] if each.distance_to(end) < LABEL_REACH] or [end]
        return Vector2(near[0].x, min(each.y for each in near) - 13)

    def _brackets(self, middle: Vector2, zoom: float) -> None:
        corners = [middle + corner * zoom for corner in CORNERS]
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
