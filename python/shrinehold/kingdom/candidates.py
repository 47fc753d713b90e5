"""The actions of each sort that might be allowed. `orders.refusal` has the last word."""

from collections.abc import Iterator
from typing import get_args

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.content.resources import RESOURCES
from shrinehold.core.game import Action
from shrinehold.kingdom import (
    construction,
    economy,
    incidents,
)
from shrinehold.kingdom.actions import (
    Appoint,
    Attack,
    Build,
    BuildAll,
    Decide,
    Defend,
    Demolish,
    Deploy,
    Dismiss,
    Enlist,
    Hire,
    Outfit,
    Policy,
    Tend,
    Trade,
    Way,
)
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER


def candidates(kingdom: Kingdom, sort: type[Action]) -> Iterator[Action]:
    state, tiles, units = kingdom.state, kingdom.holdings(PLAYER).tiles, kingdom.player.units
    buildings = kingdom.charter.buildings
    if sort is Build:
        affordable = [id for id, each in buildings.items() if economy.affords(kingdom.player, each.cost)]
        yield from (Build(hex, id) for hex in tiles if construction.has_room(kingdom, hex) for id in affordable)
    elif sort is BuildAll:
        yield from map(BuildAll, buildings)
    elif sort is Demolish:
        yield from (Demolish(hex, id) for hex in tiles for id in state.buildings[hex])
    elif sort is Appoint:
        yield from map(Appoint, get_args(Policy))
    elif sort is Trade:
        yield from (Trade(give, take) for give in RESOURCES for take in RESOURCES)
    elif sort is Enlist:
        yield from map(Enlist, kingdom.content.of(UnitClass))
    elif sort is Hire:
        yield from map(Hire, range(len(state.mercenaries)))
    elif sort is Dismiss or sort is Tend:
        yield from (sort(unit.id) for unit in units)
    elif sort is Outfit:
        yield from (Outfit(unit.id, ware) for unit in units for ware in kingdom.armoury.wares(unit.recruit))
    elif sort is Deploy:
        yield from (Deploy(unit.id, hex) for unit in units for hex in (None, *tiles))
    elif sort is Attack:
        yield from map(Attack, kingdom.border(PLAYER))
    elif sort is Defend:
        yield from map(Defend, get_args(Way))
    elif sort is Decide:
        yield from map(Decide, range(len(incident.choices) if (incident := incidents.waiting(kingdom)) else 0))
    else:
        yield sort()
