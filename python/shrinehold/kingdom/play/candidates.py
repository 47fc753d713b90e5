"""The actions of each sort that might be allowed. `orders.refusal` has the last word."""

from collections.abc import Iterator
from typing import get_args

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.game import Action
from shrinehold.kingdom.actions import (
    Appoint,
    Attack,
    BreakTruce,
    Build,
    BuildAll,
    Decide,
    Defend,
    Demand,
    Demolish,
    Deploy,
    Dismiss,
    Enlist,
    Hire,
    Hurry,
    Learn,
    Outfit,
    Overrun,
    Parley,
    Policy,
    Prepare,
    Promote,
    Rename,
    Research,
    Storm,
    Tend,
    Trade,
    Use,
    Way,
)
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.play import incidents
from shrinehold.kingdom.realm import abilities, construction, hero, training
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.world import KingdomWorld


def candidates(kingdom: KingdomWorld, sort: type[Action]) -> Iterator[Action]:
    state, tiles, units = kingdom.state, kingdom.holdings(PLAYER).tiles, kingdom.player.units
    buildings = kingdom.charter.buildings
    if sort is Build:
        affordable = [each for each in buildings.values() if not construction.cannot_have(kingdom, each)]
        yield from (
            Build(hex, each.id) for hex in tiles for each in affordable if construction.fits(kingdom, hex, each)
        )
    elif sort is BuildAll:
        yield from map(BuildAll, buildings)
    elif sort is Demolish:
        yield from (Demolish(hex, id) for hex in tiles for id in state.buildings[hex])
    elif sort is Appoint:
        yield from map(Appoint, get_args(Policy))
    elif sort is Trade:
        yield from (Trade(give, take) for give in kingdom.book.traded for take in kingdom.book.traded)
    elif sort is Use:
        yield from (Use(thing.id, host) for thing, host in abilities.at_hand(kingdom))
    elif sort is Research:
        yield from map(Research, kingdom.book.unlocks)
    elif sort is Enlist:
        yield from map(Enlist, kingdom.content.of(UnitClass))
    elif sort is Hire:
        yield from map(Hire, range(len(state.mercenaries)))
    elif sort is Dismiss or sort is Tend:
        yield from (sort(unit.id) for unit in units)
    elif sort is Outfit:
        yield from (Outfit(unit.id, ware) for unit in units for ware in training.wares(kingdom, unit.recruit))
    elif sort is Promote:
        yield from (Promote(unit.id, id) for unit in units for id in training.promotions(kingdom, PLAYER, unit))
    elif sort is Deploy:
        yield from (Deploy(unit.id, hex) for unit in units for hex in (None, *tiles))
    elif sort is Prepare:
        raided = dict.fromkeys(raid.target for raid in state.raids)
        yield from (Prepare(hex, id) for hex in raided for id in kingdom.content.of(Preparation))
    elif sort is Hurry:
        yield from (Hurry(each.hex) for each in state.projects)
    elif sort is Learn:
        yield from map(Learn, hero.offers(kingdom))
    elif sort is Parley or sort is BreakTruce or sort is Demand:
        yield from (sort(rival) for rival in range(1, len(state.realms)))
    elif sort is Overrun and state.phase == "raid":
        yield from map(Overrun, dict.fromkeys(raid.target for raid in state.raids))
    elif sort is Attack or sort is Storm or sort is Overrun:
        yield from (sort(hex) for hex in kingdom.border(PLAYER))
    elif sort is Defend:
        yield from map(Defend, get_args(Way))
    elif sort is Decide:
        yield from map(Decide, range(len(incident.choices) if (incident := incidents.waiting(kingdom)) else 0))
    elif sort is not Rename:
        yield sort()
