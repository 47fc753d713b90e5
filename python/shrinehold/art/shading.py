"""The shading rule. Light falls from the upper left, however a part is turned or mirrored."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from shrinehold.art.geometry import Box, Matrix, short
from shrinehold.art.marks import Drawing, Kind, Mark, Pasted, Shape, Style
from shrinehold.art.palette import INK, tone
from shrinehold.art.paths import ellipse
from shrinehold.art.picture import Light, Picture

OUTLINE = 2.2
GROUND_SHADOW = "#1f2a45"


def finish(drawing: Drawing, view: Box | None = None, *, shadow: bool = True) -> Picture:
    """The picture of a drawing, cropped to it unless a `view` is given."""
    patch = _patch(drawing)
    box, lights = drawing.box(), tuple(_lights(drawing))
    if view is None:
        extent = box.grown(drawing.style.silhouette / 2 + 2.5).corners
        for mark in drawing.marks:
            if isinstance(mark, Shape) and mark.kind is Kind.GLOW and mark.opacity:
                extent += mark.points()
        view = Box.around(extent + (patch.corners if patch and shadow else []))
    picture = Picture.framing(Brush().paint(drawing, shadow=shadow), view)
    foot, reach = patch.width / 2 if patch else 0, max(-box.left, box.right)
    return replace(picture, lights=lights, foot=round(foot, 1), top=round(-box.top, 1), reach=round(reach, 1))


class Brush:
    """Paints the drawings of one SVG file, in which ids must not repeat."""

    def __init__(self) -> None:
        self._ids = (f"s{count}" for count in itertools.count())

    def paint(self, drawing: Drawing, *, shadow: bool = True) -> str:
        # Flat marks that come before the first solid lie on the ground, under the shadow and the silhouette.
        ground = list(itertools.takewhile(_is_flat, drawing.marks))
        svg = [self._mark(mark, drawing.style) for mark in ground]
        if shadow and (patch := _patch(drawing)):
            oval = ellipse(*patch.middle, patch.width / 2, patch.height / 2)
            svg.append(f'<path d="{oval}" fill="{GROUND_SHADOW}" fill-opacity=".3"/>')
        if drawing.style.silhouette:
            svg += [_silhouette(mark, drawing.style) for mark in drawing.marks if isinstance(mark, Shape)]
        svg += [self._mark(mark, drawing.style) for mark in drawing.marks[len(ground) :]]
        return drawing.matrix.around("".join(svg))

    def clip(self, path: str, svg: str) -> str:
        name = next(self._ids)
        # Godot takes any four points that lie square, such as a dome's ends and handles, for a box. Give it a fifth.
        return f'<clipPath id="{name}"><path d="{path}M0 0Z"/></clipPath><g clip-path="url(#{name})">{svg}</g>'

    def _mark(self, mark: Mark, style: Style) -> str:
        if isinstance(mark, Drawing):
            return self.paint(mark)
        if isinstance(mark, Pasted):
            return mark.matrix.around(mark.svg)
        if mark.kind is Kind.GLOW:
            return self._glow(mark)
        if mark.kind is Kind.FLAT:
            return mark.matrix.around(self._flat(mark))
        svg = self._solid(mark, style) if mark.kind is Kind.SOLID else _limb(mark, style)
        return mark.matrix.around(svg if mark.opacity == 1 else f'<g opacity="{short(mark.opacity)}">{svg}</g>')

    def _solid(self, shape: Shape, style: Style) -> str:
        """The shade; within it the base colour moved towards the light, a rim and the details; then the outline."""
        path, matrix, base = shape.path, shape.matrix, shape.fill[-1]
        size = _size(shape)
        depth = min(8, max(1, size * (0.14 if style.inked else 0.18)))
        gradient, fill = self._fill(shape.fill)
        within = f'<path d="{path}" fill="{fill}"{_nudge(matrix, -depth, -depth * 0.7)}/>'
        if size > 6:
            rim = tone(shape.fill[0], "light" if style.inked else "soft")
            within += _line(path, rim, min(2.4, depth * 0.8) / matrix.scale, _nudge(matrix, 1.7, 2))
        for detail in shape.inside:
            within += (_inverse(matrix) @ detail.matrix).around(self._flat(detail))
        svg = f'{gradient}<path d="{path}" fill="{tone(base, "shade")}"/>{self.clip(path, within)}'
        width = min(OUTLINE, 1 + size * 0.1) / matrix.scale if shape.width is None else shape.width
        edge = shape.stroke or (INK if style.inked else tone(base, "dark"))
        return svg + (_line(path, edge, width) if width else "")

    def _flat(self, shape: Shape) -> str:
        gradient, fill = self._fill(shape.fill)
        more = _stroke(shape.stroke, shape.width) if shape.stroke and shape.width else ""
        if shape.dashes:
            more += f' stroke-dasharray="{shape.dashes}"'
        if shape.opacity < 1:
            more += f' opacity="{short(shape.opacity)}"'
        return f'{gradient}<path d="{shape.path}" fill="{fill}"{more}/>'

    def _glow(self, shape: Shape) -> str:
        if not shape.opacity:
            return ""
        name = next(self._ids)
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{shape.fill[0]}" stop-opacity="{short(shape.opacity * share)}"/>'
            for offset, share in ((0, 1), (0.45, 0.5), (1, 0))
        )
        gradient = f'<radialGradient id="{name}">{stops}</radialGradient>'
        return shape.matrix.around(f'{gradient}<path d="{shape.path}" fill="url(#{name})"/>')

    def _fill(self, colours: tuple[str, ...]) -> tuple[str, str]:
        """The gradient to define first, if any, and the value of `fill`."""
        if len(colours) < 2:
            return "", colours[0] if colours else "none"
        name = next(self._ids)
        stops = "".join(
            f'<stop offset="{short(index / (len(colours) - 1))}" stop-color="{each}"/>'
            for index, each in enumerate(colours)
        )
        return f'<linearGradient id="{name}" x1="0" y1="0" x2="0" y2="1">{stops}</linearGradient>', f"url(#{name})"


def _is_flat(mark: Mark) -> bool:
    return isinstance(mark, Shape) and mark.kind in (Kind.FLAT, Kind.GLOW)


def _limb(shape: Shape, style: Style) -> str:
    """A thick line, such as a pole or a tail, inked and shaded like a solid."""
    base, width, matrix = shape.stroke or INK, shape.width or 0, shape.matrix
    lean = width * matrix.scale * 0.12
    return (
        _line(shape.path, INK if style.inked else tone(base, "dark"), width + 3.4 / matrix.scale)
        + _line(shape.path, tone(base, "shade"), width)
        + _line(shape.path, base, width * 0.68, _nudge(matrix, -lean, -lean))
    )


def _silhouette(shape: Shape, style: Style) -> str:
    if shape.kind not in (Kind.SOLID, Kind.LIMB) or shape.opacity < 1:
        return ""
    if shape.kind is Kind.LIMB:
        width = style.silhouette * 0.9 / shape.matrix.scale + (shape.width or 0)
    elif shape.stroke or shape.width == 0:
        return ""  # A solid with an edge of its own, such as a flame or a cloud, is not inked.
    else:
        width = style.silhouette * min(1, 0.55 + _size(shape) / 25) / shape.matrix.scale
    return shape.matrix.around(_line(shape.path, INK, width))


def _patch(drawing: Drawing) -> Box | None:
    """The shadow on the ground: as wide as the lowest of the thing, and thrown a little to the right."""
    if not drawing.style.shadow:
        return None
    outline = drawing.outline()
    whole = Box.around(outline)
    low = Box.around(point for point in outline if point[1] > whole.bottom - 14)
    across = max(low.width / 2 + 6, whole.width * 0.3)
    x, y = (low.middle[0] + whole.middle[0]) / 3 + across * 0.1, max(-2, whole.bottom - across * 0.24)
    return Box(x - across, y - across * 0.34, x + across, y + across * 0.34)


def _lights(drawing: Drawing) -> Iterator[Light]:
    for mark in drawing.marks:
        if isinstance(mark, Shape) and mark.kind is Kind.GLOW:
            box = Box.around(mark.points())
            yield Light(round(box.middle[0], 1), round(box.middle[1], 1), round(box.width / 2, 1), mark.fill[0])


def _size(shape: Shape) -> float:
    """About how thick the shape is, which sets how deep its shade and how heavy its outline is."""
    points = shape.points()
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    area = abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges)) / 2
    around = sum(itertools.starmap(math.dist, edges))
    return 4 * area / around if around else 0


def _inverse(matrix: Matrix) -> Matrix:
    return Matrix(*matrix.inward(1, 0), *matrix.inward(0, 1), *matrix.inward(-matrix.e, -matrix.f))


def _nudge(matrix: Matrix, x: float, y: float) -> str:
    return f' transform="translate({" ".join(map(short, matrix.inward(x, y)))})"'


def _stroke(colour: str, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{short(width)}" stroke-linejoin="round" stroke-linecap="round"'


def _line(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none"{_stroke(colour, width)}{more}/>'
