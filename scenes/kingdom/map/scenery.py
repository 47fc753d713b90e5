"""What each tile looks like: its ground, and what grows or has been built on it."""

import zlib
from collections.abc import Iterator, Sequence

from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.places import Places
from scenes.kingdom.map.stage import Prop, Stage
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.state import PLAYER, WILD

GROUNDS = {
    "grasslands": "#9cc85e",
    "woodlands": "#6fa856",
    "mountains": "#a5a3b0",
    "drylands": "#dfc085",
    "marshes": "#7fa878",
}
KINDRED = {"woodland": "woodlands", "mountain": "mountains"}  # By terrain.
# Scales. Any larger, and a thing would hide the tile behind it and the border between them.
COVER, COVERS = 0.74, {"mountains": 0.64}
CAPITAL, SEAT, OWN_BUILDING, BUILDING, IN_A_YARD = 0.55, 0.44, 0.5, 0.4, 0.22
BLIGHT = "#7c6a92"
DUSK = (0.88, 0.89, 0.92, 1.0)  # Land that is not the player's lies a little in shade.
GROWTH = (5, 10, 18)  # The tiles at which a capital grows.
YARD = ((-28, 14), (28, 14), (-29, -5), (29, -5), (-14, 26), (14, 26))  # Where buildings stand around a seat.


def kin_of(land: str) -> str:
    """The game's own land that a mod's takes its ground from, and its cover too unless it has a picture."""
    terrain = shelf.content.of(Land)[land].terrain if land in shelf.content.of(Land) else ""
    return land if land in GROUNDS else KINDRED.get(terrain, "grasslands")


def cover_of(land: str) -> str:
    return land if shelf.look(land).drawing else kin_of(land)


def ground_of(land: str) -> str:
    return GROUNDS[kin_of(land)]


def is_lair(world: Geography, hex: Hex, owner: int) -> bool:
    """A realm that takes one makes a fort of it."""
    return hex in world.seats and world.seats[hex].kind == "lair" and owner == WILD


def seat_of(world: Geography, hex: Hex, owner: int, tiles_owned: int) -> str | None:
    """The drawing of the capital, lair or fort that stands there."""
    if hex in world.capitals and owner == world.capitals.index(hex):
        return f"kingdom/capital_{1 + sum(tiles_owned >= least for least in GROWTH)}"
    if hex in world.capitals:
        return "kingdom/ruin"
    if is_lair(world, hex, owner):
        return f"kingdom/lair_{world.land[hex].region % 3 + 1}"
    return "kingdom/fort" if hex in world.seats else None


class Scenery:
    def __init__(self, places: Places, stage: Stage, seed: int) -> None:
        self._places, self._world, self._stage = places, places.world, stage
        self._covers = {land: cover_of(land) for land in {tile.land for tile in self._world.land.values()}}
        self._dice = {hex: zlib.crc32(f"{seed} {hex}".encode()) >> 4 for hex in self._world.land}

    def ground(self, hex: Hex, owner: int) -> Prop:
        paint = BLIGHT if is_lair(self._world, hex, owner) else ground_of(self._world.land[hex].land)
        prop = Prop(self._stage.drawing(f"kingdom/ground_{self._dice[hex] % 3 + 1}", paint), *self._places.xy(hex))
        return prop if owner == PLAYER else prop._replace(tint=DUSK)

    def standing(self, hex: Hex, owner: int, buildings: Sequence[str], tiles_owned: int) -> list[Prop]:
        props = list(self._standing(hex, owner, buildings, tiles_owned))
        return props if owner == PLAYER or hex in self._world.capitals else [each._replace(tint=DUSK) for each in props]

    def _standing(self, hex: Hex, owner: int, buildings: Sequence[str], tiles_owned: int) -> Iterator[Prop]:
        stage, (x, y), paint = self._stage, self._places.xy(hex), arms_of(owner).paint
        land, dice = self._covers[self._world.land[hex].land], self._dice[hex] // 3
        seat = seat_of(self._world, hex, owner, tiles_owned)
        if not (seat or buildings):
            cover = stage.variant(f"kingdom/cover/{land}_", dice // 5) if dice % 5 else None
            slot = stage.drawing(cover) if cover else stage.definition(land)
            yield Prop(slot, x, y - 2, COVERS.get(land, COVER))
            return
        if fringe := stage.variant(f"kingdom/fringe/{'lair' if is_lair(self._world, hex, owner) else land}", 0):
            yield Prop(stage.drawing(fringe), x, y - 4, COVER * 0.85)
        if seat:
            yield Prop(stage.drawing(seat, paint), x, y + 8, CAPITAL if hex in self._world.capitals else SEAT)
        for building, (east, south) in zip(buildings, YARD if seat else ((0, 9),), strict=False):
            size = IN_A_YARD if seat else OWN_BUILDING if owner == PLAYER else BUILDING
            yield Prop(stage.definition(building, paint), x + east, y + south, size)
