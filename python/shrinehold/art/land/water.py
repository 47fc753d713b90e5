"""The river with its banks, and the bridges over it."""

from collections.abc import Sequence
from itertools import count

from shrinehold.art.geometry import IDENTITY, Matrix, placed
from shrinehold.art.land.borders import coast
from shrinehold.art.land.map import WET, Cell, Land, centre
from shrinehold.art.land.strokes import fill, stroke, swollen
from shrinehold.art.parts import use
from shrinehold.art.paths import ellipse
from shrinehold.art.picture import CELL, Picture
from shrinehold.art.shading import Brush
from shrinehold.art.studio import Studio


def river(land: Land) -> str:
    dice = land.dice("river")
    cells = [cell for cell in land.cells(2) if land.at(cell) in WET]
    if not cells:
        return ""
    bank = coast(cells, dice, 5, 2)
    ripples = "".join(
        f"M{x + dice.uniform(-20, 0):.0f} {y + dice.uniform(-30, 30):.0f}q5 4 10 0t10 0" for x, y in map(centre, cells)
    )
    # Seen from the south, the far bank shows its earth and the near one hides it: hence the water's shift down.
    deep, middling, shallow = land.look.water
    shallows = fill(bank, deep) + stroke(bank, middling, 54) + stroke(bank, shallow, 24) + stroke(bank, "#c8f0ec", 10)
    water = Brush().clip(bank, shallows + _depths(land, cells) + stroke(ripples, "white", 2.4, 0.6))
    return stroke(bank, land.look.bank, 36, 0.8) + swollen(bank, "#8a6a48", 8) + placed(0, 4).around(water)


def _depths(land: Land, cells: list[Cell]) -> str:
    """A lake darkens towards its middle, and has lilies near its shore."""
    dice, wet = land.dice("depths"), set(cells)
    deep = [(x, y) for x, y in cells if all((x + dx, y + dy) in wet for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
    shore = sorted({(x + dx, y + dy) for x, y in deep for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - set(deep))
    near = [centre(cell) for cell in shore if dice.random() < 0.25]
    pads = "".join(
        ellipse(x + dx, y + dy, size, size * 0.6) for x, y in near for dx, dy, size in ((0, 0, 12), (19, 9, 8))
    )
    return fill(coast(deep, dice, 14, 2), f"{land.look.water[0]}.shade", 0.4) + fill(pads, land.look.bank, 0.9)


def bridges(land: Land, studio: Studio) -> list[Picture]:
    """One picture for each bridge, to lie over the road and under whatever walks on it."""
    pictures = []
    for x, y in land.cells():
        if land.at((x, y)) != "bridge":
            continue
        dx, dy = _way_across(land, (x, y))
        if land.at((x - dx, y - dy)) != "bridge":
            length = next(step for step in count() if land.at((x + step * dx, y + step * dy)) != "bridge")
            at = placed(*centre((x, y))) @ (Matrix(0, 1, 1, 0, 0, 0) if dy else IDENTITY)
            pictures.append(studio.compose("object", *(use(f"land/{name}", at @ on) for name, on in _bridge(length))))
    return pictures


def _way_across(land: Land, cell: Cell) -> Cell:
    """From north to south if it has water to its west and east, and not to its north and south."""
    x, y = cell
    beside = sum(land.at((x + side, y)) == "water" for side in (-1, 1))
    return (0, 1) if beside > sum(land.at((x, y + side)) == "water" for side in (-1, 1)) else (1, 0)


def _bridge(length: int) -> list[tuple[str, Matrix]]:
    middles = [step * CELL for step in range(length)]
    ends = [-CELL / 2, middles[-1] + CELL / 2]
    posts = [ends[0] - 16, *(middle + CELL / 2 for middle in middles[:-1]), ends[1] + 16]
    parts: dict[str, Sequence[float]] = {
        "shadow": middles,
        "end": ends,
        "deck": middles,
        "rail": middles,
        "posts": posts,
    }
    return [(f"bridge_{name}", placed(x, 0)) for name, places in parts.items() for x in places]
