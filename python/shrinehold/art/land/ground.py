"""Grass, forest floor and blight, with the river on top."""

import random
from collections import defaultdict
from functools import lru_cache

from shrinehold.art.geometry import Point, placed
from shrinehold.art.land.borders import coast
from shrinehold.art.land.map import BLIGHTED, WET, Land
from shrinehold.art.land.strokes import blotch, fill, stroke, swollen
from shrinehold.art.land.water import river
from shrinehold.art.palette import mix
from shrinehold.art.paths import ellipse, rectangle
from shrinehold.art.picture import CELL, Picture

_BLOTCHES = ((0.5, 26, 190), (0.5, 26, 170), (0.3, 30, 70), (0.3, 30, 60))
"""Opacity, the cells for each blotch, and its greatest reach."""


@lru_cache(maxsize=4)
def ground(land: Land) -> Picture:
    box = land.box
    svg = fill(rectangle(box.left, box.top, box.width, box.height), land.look.base)
    return Picture.framing(
        svg + _blotches(land) + _forest_floor(land) + _blight(land) + _litter(land) + river(land), box
    )


def _anywhere(land: Land, dice: random.Random, cells_each: float) -> list[Point]:
    box = land.box
    count = round(box.width * box.height / CELL**2 / cells_each)
    return [(dice.uniform(box.left, box.right), dice.uniform(box.top, box.bottom)) for _ in range(count)]


def _blotches(land: Land) -> str:
    dice, svg = land.dice("blotches"), ""
    for paint, (opacity, cells_each, reach) in zip(land.look.blotches, _BLOTCHES, strict=True):
        places = _anywhere(land, dice, cells_each / 2)
        sizes = [dice.uniform(0.4, 1) * reach for _ in places]
        path = "".join(blotch(dice, x, y, size, size * 0.42) for (x, y), size in zip(places, sizes, strict=True))
        svg += fill(path, paint, opacity)
    return svg


def _forest_floor(land: Land) -> str:
    dice = land.dice("forest floor")
    woods = [cell for cell in land.cells(2) if land.at(cell) == "woods"]
    deep = [(x, y) for x, y in woods if not any(land.holds((x + dx, y + dy)) for dx in (-1, 1) for dy in (-1, 1))]
    crags = coast([cell for cell in land.cells() if land.at(cell) == "rock"], dice, 8)
    return (
        fill(coast(woods, dice, 12), land.look.under_trees[0], 0.6)
        + fill(coast(deep, dice, 22), land.look.under_trees[1], 0.6)
        + placed(0, 12).around(fill(crags, f"{land.look.under_rocks}.shade"))
        + fill(crags, land.look.under_rocks)
    )


def _blight(land: Land) -> str:
    dice = land.dice("blight")
    cells = [cell for cell in land.cells(2) if land.at(cell) in BLIGHTED]
    # A rock or a wood that the blight surrounds stands on blighted ground too.
    beside = sorted({(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)})
    cells += [cell for cell in beside if land.at(cell) in ("rock", "woods") and land.blight_around(cell) >= 3]
    blighted = set(cells)
    core = [(x, y) for x, y in cells if all((x + dx, y + dy) in blighted for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
    stains = "".join(
        blotch(dice, x, y, dice.uniform(24, 60), dice.uniform(10, 22))
        for x, y in _anywhere(land, dice, 2)
        if (x // CELL, y // CELL) in core
    )
    return (
        swollen(coast(cells, dice, 18, 3), land.look.withered, 52)
        + swollen(coast(cells, dice, 14, 3), mix(land.look.withered, "#7a6c82", 0.55), 24)
        + fill(coast(cells, dice, 12, 3), "#7a6c82")
        + swollen(coast(core, dice, 16, 3), "#685880", 6)
        + fill(stains, "#54446e", 0.5)
    )


def _litter(land: Land) -> str:
    """Tufts, flowers and pebbles; on blight, dead tufts and cracks."""
    dice, stony = land.dice("litter"), land.look.stony
    lines: dict[str, str] = defaultdict(str)
    spots: dict[str, str] = defaultdict(str)
    for x, y in _anywhere(land, dice, 0.62):
        terrain, roll = land.under((x, y)), dice.random()
        if terrain in WET:
            continue
        tall = dice.randint(8, 13)
        tuft = f"M{x - 6:.0f} {y:.0f}l-3-{tall - 4}M{x:.0f} {y:.0f}v-{tall}M{x + 6:.0f} {y:.0f}l3-{tall - 4}"
        if terrain in BLIGHTED:
            lines["#483a5e"] += tuft if roll < 0.6 else f"M{x:.0f} {y:.0f}l{tall} 4l7-5l{tall} 3m-{tall}-3l2-6"
        elif roll < 0.82 - stony:
            lines[land.look.tufts[roll >= 0.64 - stony]] += tuft
        elif roll < 1 - stony:
            petals = dice.choice(land.look.flowers)
            for dx, dy in dice.sample([(0, 0), (12, 4), (3, 12), (-10, 7), (18, -6)], dice.randint(2, 4)):
                spots[petals] += ellipse(round(x + dx), round(y + dy), 3, 2.7)
        else:
            spots["#6f8a68"] += ellipse(round(x + 1), round(y + 2), 6.5, 4)
            spots["#c4c4b8"] += ellipse(round(x), round(y), 5.5, 3.6) + ellipse(round(x + 11), round(y + 4), 3, 2)
    tufts = "".join(stroke(path, paint, 2.6) for paint, path in lines.items())
    return tufts + "".join(fill(path, paint) for paint, path in spots.items())
