"""What war destroys on the land that it takes from a realm."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from shrinehold.core.hexes import Hex
from shrinehold.kingdom.state import WILD

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld


def remains(kingdom: KingdomWorld, hex: Hex) -> tuple[str, ...]:
    """What would stand on the tile after a conquest by force. Army buildings burn, and a town shrinks by a step."""
    standing, buildings = kingdom.state.buildings[hex], kingdom.charter.buildings
    if not kingdom.rules.sack or kingdom.state.owners[hex] == WILD:
        return standing
    left: list[str | None] = []
    for id in standing:
        first = buildings[kingdom.book.lineages[id][-1]]
        if first.purpose not in ("army", "town") or first.unique or not kingdom.may(kingdom.building(hex, id), "die"):
            left.append(id)
        elif first.town:
            left.append(buildings[id].upgrades)
    return tuple(filter(None, left))


def losses(kingdom: KingdomWorld, tiles: Iterable[Hex]) -> tuple[str, ...]:
    left = {hex: remains(kingdom, hex) for hex in tiles}
    return tuple(id for hex in left for id in kingdom.state.buildings[hex] if id not in left[hex])


def sack(kingdom: KingdomWorld, tiles: Iterable[Hex]) -> tuple[str, ...]:
    """Gives the buildings that are lost."""
    all_lost: list[str] = []
    for hex in tiles:
        left = remains(kingdom, hex)
        if lost := [id for id in kingdom.state.buildings[hex] if id not in left]:
            for id in lost:
                kingdom.announce("death", building := kingdom.building(hex, id))
                building.statuses = ()
            kingdom.set_buildings(hex, left)
            all_lost += lost
    return tuple(all_lost)
