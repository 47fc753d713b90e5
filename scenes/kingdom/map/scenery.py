"""What each tile looks like: its ground, and what grows or has been built on it."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from scenes.content.shelf import shelf
from scenes.kingdom.heraldry import arms_of
from scenes.kingdom.map.places import Places
from scenes.kingdom.map.stage import Prop, Stage
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.state import PLAYER, WILD

GROUNDS = {
    "grassland": "#9cc85e",
    "woodland": "#6fa856",
    "mountain": "#a5a3b0",
    "desert": "#dfc085",
    "marsh": "#7fa878",
    "tundra": "#e2eef4",
    "ashland": "#85747a",
}  # By terrain.
# Scales. Any larger, and a thing would hide the tile behind it and the border between them.
COVER, PEAKS = 0.74, 0.64
CAPITAL, SEAT, OWN_BUILDING, BUILDING, IN_A_YARD = 0.55, 0.44, 0.5, 0.4, 0.22
TOWN, LANDMARK, WONDER, BESIDE = 0.62, 0.56, 0.56, 0.36
BLIGHT, UNKNOWN = "#7c6a92", "#8591ad"
DUSK = (0.88, 0.89, 0.92, 1.0)  # Land that is not the player's lies a little in shade.
RUMOURED = (0.66, 0.68, 0.84, 0.85)  # A seat that stands out of the mist.
YARD = ((-29, 13), (29, 13), (-14, 25), (14, 25), (-35, 0), (35, 0), (0, 30))  # Round what stands in the middle.
BEHIND = ((-24, -8), (24, -8), (-11, -20), (11, -20), (-34, -16), (34, -16), (0, -26))
SUBURBS = ((-22, -13), (23, -13), (-35, 4), (36, 4), (-9, -23), (10, -23))  # A seat gains two with each size of town.


class Feature(NamedTuple):
    """What a tile shows besides its owner and its buildings."""

    hidden: bool = False
    landmark: str | None = None
    works: bool = False  # A wonder is being built.


def _terrain_of(land: str) -> str:
    """One that has a ground. An edit may have removed the land from under a running game."""
    terrain = shelf.content.of(Land)[land].terrain if land in shelf.content.of(Land) else ""
    return terrain if terrain in GROUNDS else next(iter(GROUNDS))


def cover_of(land: str) -> str:
    """A land without a picture borrows that of another of its terrain."""
    kindred = (id for id in shelf.content.of(Land) if _terrain_of(id) == _terrain_of(land))
    return next((id for id in chain([land], kindred) if shelf.look(id).drawing), land)


def ground_of(land: str) -> str:
    return GROUNDS[_terrain_of(land)]


def is_lair(world: Geography, hex: Hex, owner: int) -> bool:
    """A realm that takes one makes a fort of it."""
    return hex in world.seats and world.seats[hex].kind == "lair" and owner == WILD


def town_size(buildings: Sequence[str]) -> int:
    plans = shelf.content.of(Building)
    return max((plans[id].town for id in buildings if id in plans), default=0)


def seat_of(world: Geography, hex: Hex, owner: int, buildings: Sequence[str]) -> str | None:
    """The drawing of the capital, lair or fort that stands there. A capital grows with its town."""
    if hex in world.capitals and (owner == world.capitals.index(hex) or town_size(buildings)):
        return f"kingdom/capital_{min(4, 1 + town_size(buildings))}"
    if hex in world.capitals:
        return "kingdom/ruin"
    if is_lair(world, hex, owner):
        return f"kingdom/lair_{world.land[hex].region % 3 + 1}"
    return "kingdom/fort" if hex in world.seats else None


class Scenery:
    def __init__(self, places: Places, stage: Stage, seed: int) -> None:
        self._places, self._stage = places, stage
        self._dice = {hex: zlib.crc32(f"{seed} {hex}".encode()) >> 4 for hex in places.world.land}

    def ground(self, hex: Hex, owner: int, hidden: bool) -> Prop:
        world = self._places.world
        paint = UNKNOWN if hidden else BLIGHT if is_lair(world, hex, owner) else ground_of(world.land[hex].land)
        prop = Prop(self._stage.drawing(f"kingdom/ground_{self._dice[hex] % 3 + 1}", paint), *self._places.xy(hex))
        return prop if owner == PLAYER else prop._replace(tint=DUSK)

    def standing(self, hex: Hex, land: str, owner: int, buildings: Sequence[str], feature: Feature) -> list[Prop]:
        if feature.hidden:
            return list(self._mist(hex))
        props = list(self._standing(hex, cover_of(land), owner, buildings, feature))
        lit = owner == PLAYER or hex in self._places.world.capitals or feature.landmark
        return props if lit else [each._replace(tint=DUSK) for each in props]

    def _mist(self, hex: Hex) -> Iterator[Prop]:
        world, dice, (x, y) = self._places.world, self._dice[hex], self._places.xy(hex)
        mist = self._stage.drawing(f"kingdom/mist_{dice % 2 + 1}")
        if seat := seat_of(world, hex, WILD, ()):
            yield Prop(self._stage.drawing(seat, arms_of(WILD).paint), x, y + 4, SEAT, RUMOURED)
            yield Prop(mist, x, y + 14, 0.55, (1, 1, 1, 0.85))
        else:
            yield Prop(mist, x + dice // 2 % 13 - 6, y + dice // 26 % 9 - 8, 0.74 + dice % 5 / 22, (1, 1, 1, 0.88))

    def _standing(self, hex: Hex, land: str, owner: int, buildings: Sequence[str], feature: Feature) -> Iterator[Prop]:
        world, stage, (x, y), paint = self._places.world, self._stage, self._places.xy(hex), arms_of(owner).paint
        plans, dice, seat = shelf.content.of(Building), self._dice[hex] // 3, seat_of(world, hex, owner, buildings)
        towns = [id for id in buildings if id in plans and plans[id].town]
        wonders = [id for id in buildings if id in plans and plans[id].rounds]
        plain = [stage.definition(id, paint) for id in buildings if id not in (*towns, *wonders)]
        # The first of these has the middle of the tile, and the others stand behind it.
        sights = [(stage.drawing(seat, paint), CAPITAL if hex in world.capitals else SEAT)] if seat else []
        sights += [(stage.definition(id, paint), WONDER) for id in wonders]
        sights += [(stage.drawing("kingdom/works", paint), OWN_BUILDING)] if feature.works else []
        sights += [(stage.definition(id, paint), TOWN) for id in towns if hex not in world.capitals]
        sights += [(stage.definition(feature.landmark, paint), LANDMARK)] if feature.landmark else []
        if not sights and plain:
            sights = [(plain.pop(0), OWN_BUILDING if owner == PLAYER else BUILDING)]
        if not sights:
            cover = stage.variant(f"kingdom/cover/{land}_", dice // 5) if dice % 5 else None
            scale = PEAKS if _terrain_of(land) == "mountain" else COVER
            yield Prop(stage.drawing(cover) if cover else stage.definition(land), x, y - 2, scale)
            return
        if fringe := stage.variant(f"kingdom/fringe/{'lair' if is_lair(world, hex, owner) else land}", 0):
            yield Prop(
                stage.drawing(fringe), x, y - 24 if len(sights) > 1 else y - 4, COVER * 0.85 / min(2, len(sights))
            )
        yield Prop(sights[0][0], x, y + 8, sights[0][1])
        yield from (
            Prop(slot, x + east, y + south, BESIDE)
            for (slot, _), (east, south) in zip(sights[1:], BEHIND, strict=False)
        )
        yield from (
            Prop(slot, x + east, y + south, IN_A_YARD) for slot, (east, south) in zip(plain, YARD, strict=False)
        )
        for east, south in SUBURBS[: 2 * town_size(buildings) * (hex in world.capitals)]:
            yield Prop(stage.drawing("parts/townhouse"), x + east, y + south - 2, 0.3)
