"""What a map is drawn on."""

import base64
from collections.abc import Iterable
from dataclasses import replace

from shrinehold.art import Look, Picture
from shrinehold.art.geometry import Box
from shrinehold.art.look import Facing
from shrinehold.art.palette import colour
from shrinehold.content.library import Content
from shrinehold.mods.building.looks import look_of
from shrinehold.mods.building.pictures import Painter

Point = tuple[float, float]

# Of a pointy-top hex, as the game's tiles are drawn.
HEX_WIDTH, HEX_HEIGHT = 86.6, 76.0
_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))


def hex_middle(column: int, row: int) -> Point:
    return (column + 0.5 + row % 2 / 2) * HEX_WIDTH, (row * 0.75 + 0.5) * HEX_HEIGHT


class Sheet:
    """What stands is drawn over what lies, from the back to the front. No text of an author's gets onto it."""

    def __init__(self, content: Content, painter: Painter) -> None:
        self.content, self.studio, self._painter = content, painter.studio, painter
        self._box = Box(0, 0, 1, 1)
        self._pictures: dict[Picture, int] = {}
        self._lying: list[str] = []
        self._standing: list[tuple[float, str]] = []
        self._numbers: list[str] = []

    def frame(self, width: float, height: float, columns: Iterable[float], rows: Iterable[float]) -> None:
        """The map's size, and the middles of its columns and rows."""
        size = max(16.0, width / 60)
        self._box = Box(-2.2 * size, -2.2 * size - 30, width + size, height + size)
        spots = [*enumerate((x, -size - 30) for x in columns), *enumerate((-size, y) for y in rows)]
        self._numbers = [f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size:.0f}">{n}</text>' for n, (x, y) in spots]

    def frame_hexes(self, columns: int, rows: int) -> None:
        middles = (hex_middle(n, 0)[0] for n in range(columns)), (hex_middle(0, n)[1] for n in range(rows))
        self.frame((columns + 0.5) * HEX_WIDTH, (rows * 0.75 + 0.25) * HEX_HEIGHT + 12, *middles)

    def figure(self, address: str, side: str = "friend", facing: Facing = "east") -> Picture:
        definition = self.content[address]
        look = look_of(definition, self._painter.drawing(definition)) or Look(id=definition.id)
        return self.studio.figure(replace(look, side=side, facing=facing, body=1))

    def lay(self, picture: Picture, at: Point = (0, 0), scale: float = 1) -> None:
        self._lying.append(self._use(picture, at, scale))

    def lay_within(self, picture: Picture, at: Point, width: float, height: float) -> None:
        """By its middle, wherever its feet are."""
        scale = min(width / picture.width, height / picture.height)
        x, y = (picture.anchor[0] - picture.width / 2) * scale, (picture.anchor[1] - picture.height / 2) * scale
        self.lay(picture, (at[0] + x, at[1] + y), scale)

    def lay_hex(self, at: Point, paint: str) -> None:
        corners = " ".join(f"{at[0] + x * HEX_WIDTH / 2:.0f},{at[1] + y * HEX_HEIGHT / 4:.0f}" for x, y in _CORNERS)
        self._lying.append(f'<polygon points="{corners}" fill="{colour(paint)}" stroke="{colour("ink")}"/>')

    def stand(self, picture: Picture, at: Point, scale: float = 1) -> None:
        self._standing.append((at[1], self._use(picture, at, scale)))

    def stand_unit(self, address: str, at: Point, side: str, scale: float, facing: Facing = "east") -> None:
        """On a disc of its side's colour."""
        paint = f'fill="{colour(side)}" stroke="{colour("ink")}" stroke-width="2"'
        self._lying.append(f'<ellipse cx="{at[0]:.0f}" cy="{at[1]:.0f}" rx="28" ry="13" {paint}/>')
        self.stand(self.figure(address, side, facing), at, scale)

    def svg(self) -> str:
        box = self._box
        place = f'x="{box.left:.0f}" y="{box.top:.0f}" width="{box.width:.0f}" height="{box.height:.0f}"'
        standing = (use for _, use in sorted(self._standing, key=lambda each: each[0]))
        numbers = f'font-family="sans-serif" font-weight="bold" fill="{colour("paper")}" stroke="{colour("ink")}"'
        body = [
            f"<defs>{''.join(_embedded(*each) for each in self._pictures.items())}</defs>",
            f'<rect {place} fill="{colour("well")}"/>',
            *self._lying,
            *standing,
            f'<g {numbers} stroke-width="5" paint-order="stroke" text-anchor="middle" dominant-baseline="central">',
            *self._numbers,
            "</g>",
        ]
        return Picture.framing("\n".join(body), box).svg

    def _use(self, picture: Picture, at: Point, scale: float) -> str:
        number = self._pictures.setdefault(picture, len(self._pictures))
        return f'<use href="#p{number}" transform="translate({at[0]:.1f} {at[1]:.1f}) scale({scale:.3f})"/>'


def _embedded(picture: Picture, number: int) -> str:
    """As an image, so that the ids of its gradients stay its own."""
    place = f'x="{-picture.anchor[0]}" y="{-picture.anchor[1]}" width="{picture.width}" height="{picture.height}"'
    data = base64.b64encode(picture.svg.encode()).decode()
    return f'<image id="p{number}" {place} href="data:image/svg+xml;base64,{data}"/>'
