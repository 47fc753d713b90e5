"""The river with its banks, and the bridges over it."""

from shrinehold.art.document import Element
from shrinehold.art.geometry import placed
from shrinehold.art.land.borders import coast
from shrinehold.art.land.map import WET, Land, centre
from shrinehold.art.land.strokes import fill, stroke, swollen
from shrinehold.art.parts import use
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
    shallows = (
        fill(bank, "#3c98c8") + stroke(bank, "water", 54) + stroke(bank, "#62c4dc", 24) + stroke(bank, "#c8f0ec", 10)
    )
    water = Brush().clip(bank, shallows + stroke(ripples, "white", 2.4, 0.6))
    return stroke(bank, "#5a9858", 36, 0.8) + swollen(bank, "#8a6a48", 8) + placed(0, 4).around(water)


def bridges(land: Land, studio: Studio) -> list[Picture]:
    """One picture for each bridge, to lie over the road and under whatever walks on it."""
    pictures = []
    for x, y in land.cells():
        if land.at((x, y)) == "bridge" and land.at((x - 1, y)) != "bridge":
            length = next(step for step in range(land.width + 1) if land.at((x + step, y)) != "bridge")
            pictures.append(studio.compose("object", *_bridge(*centre((x, y)), length)))
    return pictures


def _bridge(x: float, y: float, length: int) -> list[Element]:
    middles = [x + step * CELL for step in range(length)]
    ends = [placed(x - CELL / 2, y), placed(middles[-1] + CELL / 2, y)]
    return [
        *(use("land/bridge_shadow", placed(middle, y)) for middle in middles),
        *(use("land/bridge_end", end) for end in ends),
        *(use("land/bridge_deck", placed(middle, y)) for middle in middles),
        *(use("land/bridge_rail", placed(middle, y)) for middle in middles),
        use("land/bridge_posts", placed(-16, 0) @ ends[0]),
        *(use("land/bridge_posts", placed(middle + CELL / 2, y)) for middle in middles[:-1]),
        use("land/bridge_posts", placed(16, 0) @ ends[1]),
    ]
