"""The map as the seed made it. Nothing here changes in a game."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from shrinehold.core.hexes import FAR, Hex, Hexes
from shrinehold.core.stored import StoredValue

SMALL_SIZES = (37, 61)
GLOBE_SIZES = range(400, 4001)

Seat = Literal["lair", "fort"]


class Region(StoredValue, frozen=True):
    name: str
    seat: Hex
    kind: Seat
    tiles: tuple[Hex, ...]


class Tile(StoredValue, frozen=True):
    land: str
    name: str
    region: int  # A place in the world's regions.
    remoteness: int  # Steps to the nearest capital.
    landmark: str | None = None


class Geography(StoredValue, frozen=True, dict=True):
    width: int
    height: int
    wraps: bool  # East to west: it is a globe.
    tiles: tuple[Tile | None, ...]  # For each hex. None is the sea.
    regions: tuple[Region, ...]
    lanes: tuple[tuple[Hex, ...], ...]  # Each from a tile, over the sea, to a tile.
    capitals: tuple[Hex, ...]  # For each realm.
    rivers: tuple[tuple[Hex, ...], ...] = ()  # Each from its spring to the sea, or to the river that it joins.

    @cached_property
    def hexes(self) -> Hexes:
        return Hexes(self.width, self.height, wraps=self.wraps)

    @cached_property
    def land(self) -> dict[Hex, Tile]:
        return {hex: tile for hex, tile in enumerate(self.tiles) if tile}

    @cached_property
    def links(self) -> dict[Hex, list[Hex]]:
        """Each tile's neighbours, by land and by sea lane."""
        return link(self.hexes, list(self.land), self.lanes)

    @cached_property
    def seats(self) -> dict[Hex, Region]:
        return {region.seat: region for region in self.regions}

    @cached_property
    def coast(self) -> frozenset[Hex]:
        return frozenset(hex for hex in self.land if any(each not in self.land for each in self.hexes.beside[hex]))

    @cached_property
    def riverside(self) -> frozenset[Hex]:
        return frozenset(hex for river in self.rivers for hex in river if hex in self.land)

    @cached_property
    def _discs(self) -> dict[tuple[Hex, int], list[Hex]]:
        return {}

    def around(self, centre: Hex, steps: int) -> list[Hex]:
        """The tiles within that many steps, over the sea too."""
        if (centre, steps) not in self._discs:
            disc = {centre}
            for _ in range(steps):
                disc.update([each for hex in disc for each in self.hexes.beside[hex]])
            self._discs[centre, steps] = sorted(hex for hex in disc if hex in self.land)
        return self._discs[centre, steps]

    def distance(self, one: Hex, other: Hex) -> int:
        """As the crow flies, and on a globe the shorter way round."""
        (row, column), (other_row, other_column) = divmod(one, self.width), divmod(other, self.width)
        down, across = row - other_row, column - row // 2 - other_column + other_row // 2
        turns = (-self.width, 0, self.width) if self.wraps else (0,)
        return min([abs(across + turn) + abs(down) + abs(across + turn + down) for turn in turns]) // 2

    @cached_property
    def from_capitals(self) -> tuple[dict[Hex, int], ...]:
        """For each realm, the steps from its capital to every tile."""
        return tuple(steps_from(self.links, [capital]) for capital in self.capitals)


def link(hexes: Hexes, land: list[Hex], lanes: tuple[tuple[Hex, ...], ...]) -> dict[Hex, list[Hex]]:
    dry = set(land)
    links = {hex: [each for each in hexes.beside[hex] if each in dry] for hex in land}
    for lane in lanes:
        links[lane[0]].append(lane[-1])
        links[lane[-1]].append(lane[0])
    return links


def steps_from(links: Mapping[Hex, Sequence[Hex]], starts: Sequence[Hex], reach: int = FAR) -> dict[Hex, int]:
    """The nearest come first."""
    steps, edge = dict.fromkeys(starts, 0), list(starts)
    for here in edge:
        for each in links[here]:
            if each not in steps and steps[here] < reach:
                steps[each] = steps[here] + 1
                edge.append(each)
    return steps
