"""The water around the land: shallows and waves, and the ships and clouds that move over it."""

import math

from godot import Color
from scenes.kingdom.map.places import ROW, WIDE, Places
from scenes.kingdom.map.stage import Prop, Stage
from scenes.sprites.rows import Tint
from shrinehold.core.dice import Dice

# From the outside in: a drawing, its scale and its colour.
SHALLOWS = (("shallows", 1.36, "#2f7db8"), ("shallows", 1.05, "#41a5cc"), ("foam", 1, "#d8f2f8"))
MARGIN = 12  # Hexes of open sea that are drawn around the world.
MIST = (1, 1, 1, 0.8)
CLEAR, APART = 2, 210  # Hexes from any land, and units from each other, for a cloud, a whale or a ship.
MOST_SPOTS = 28
SHIP_SPEED = 9
STRAIT = 3  # A ship would hide a lane of so few hexes.


class Sea:
    def __init__(self, places: Places, stage: Stage, seed: int) -> None:
        self._places, self._stage, self._seed = places, stage, seed
        self._lanes = [places.way(lane) for lane in places.world.lanes if len(lane) > STRAIT]
        self._offing = _offing(places, Dice.seeded(seed, "offing"))

    def still(self) -> list[Prop]:
        """In the order in which it is drawn."""
        stage, world, dice = self._stage, self._places.world, Dice.seeded(self._seed, "sea")
        sides, props = 0 if world.wraps else MARGIN, []
        for row in range(-MARGIN, world.height + MARGIN):
            for column in range(-sides, world.width + sides):
                x, y = (column + row % 2 / 2) * WIDE + dice.between(-30, 30), row * ROW + dice.between(-20, 20)
                if world.wraps and row in (-3, -2, world.height + 1, world.height + 2) and dice.below(2):
                    props.append(Prop(stage.drawing("kingdom/floe"), x, y, dice.between(7, 14) / 10))
                elif not dice.below(4):
                    props.append(Prop(stage.drawing("kingdom/wave"), x, y, dice.between(7, 12) / 10, (1, 1, 1, 0.3)))
        for name, scale, paint in SHALLOWS:
            slot, tint = stage.drawing(f"kingdom/{name}"), _tint(Color(paint))
            shore = (
                self._places.xy(hex) for hex in world.land if hex in world.coast or len(world.hexes.beside[hex]) < 6
            )
            props += [Prop(slot, x, y + 12, scale, tint) for x, y in shore]
        return props

    def moving(self, age: float) -> list[Prop]:
        stage = self._stage
        props, ship = [], stage.drawing("kingdom/ship", "gold")
        for number, lane in enumerate(self._lanes):
            # To and fro, and never so near a shore that it would sail onto the land.
            phase, legs = number * 2.4 + age * SHIP_SPEED / WIDE / len(lane) * math.pi, len(lane) - 1
            along = legs / 2 + math.sin(phase) * (legs / 2 - 0.9)
            one, other = lane[int(along)], lane[int(along) + 1]
            at, facing = one.lerp(other, along % 1), 1 if (other.x - one.x) * math.cos(phase) >= 0 else -1
            props.append(Prop(ship, at.x, at.y + 18 + math.sin(age * 2 + number) * 1.2, 0.62, facing=facing))
        for number, (x, y) in enumerate(self._offing):
            sway = math.sin(age * 0.12 + number * 1.7)
            if number % 7 not in (2, 4):
                props.append(Prop(stage.drawing(f"kingdom/cloud_{number % 3 + 1}"), x + sway * 26, y, 0.62, MIST))
            elif number % 7 == 2:
                props.append(Prop(stage.drawing("kingdom/whale"), x, y + math.sin(age * 1.3 + number) * 1.5, 0.75))
            else:
                props.append(Prop(ship, x + sway * 14, y + math.sin(age * 2 + number), 0.55))
        return props


def _offing(places: Places, dice: Dice) -> list[tuple[float, float]]:
    """Spots on the open sea, where nothing hides a tile or a lane."""
    world = places.world
    near = {*world.land, *(hex for lane in world.lanes for hex in lane)}
    for _ in range(CLEAR - 1):
        near |= {each for hex in near for each in world.hexes.beside[hex]}
    spots: list[tuple[float, float]] = []
    for spot in dice.shuffled([places.xy(hex) for hex in world.hexes.all if hex not in near]):
        if len(spots) < MOST_SPOTS and all(math.dist(spot, other) > APART for other in spots):
            spots.append(spot)
    return spots


def _tint(paint: Color) -> Tint:
    return paint.r, paint.g, paint.b, 1
