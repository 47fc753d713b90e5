"""A map in small, for choosing one."""

from collections.abc import Sequence

from shrinehold.art.geometry import Box
from shrinehold.art.land.borders import coast
from shrinehold.art.land.map import BLIGHTED, WET, Cell, Land, centre
from shrinehold.art.land.strokes import fill, line, stroke
from shrinehold.art.paths import ellipse, rectangle
from shrinehold.art.picture import CELL, Picture


def sketch(land: Land, ways: Sequence[Sequence[Cell]]) -> Picture:
    """Each way leads from a keep to the shrine."""
    box, dice, look = Box(0, 0, land.width * CELL, land.height * CELL), land.dice("sketch"), land.look
    svg = fill(rectangle(0, 0, box.width, box.height), look.base)
    paints = {("woods",): look.under_trees[1], ("rock",): "gloom", BLIGHTED: "blight", WET: look.water[1]}
    for terrains, paint in paints.items():
        svg += fill(coast([cell for cell in land.cells(-land.margin) if land.at(cell) in terrains], dice, 0), paint)
    road = "".join(line(map(centre, way)) for way in ways)
    svg += stroke(road, "ink", CELL * 1.5, 0.5) + stroke(road, "paper", CELL * 0.9)
    for end, paint in ((0, "foe"), (-1, "shrine")):
        marks = "".join(ellipse(*centre(way[end]), CELL * 1.3, CELL * 1.3) for way in ways)
        svg += stroke(marks, "ink", CELL) + fill(marks, paint)
    return Picture.framing(svg, box)
