"""The battle statuses that a kingdom brings to a battle."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.bands import Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.powers import Giver
from shrinehold.kingdom.state import PLAYER, WILD, Unit
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.war import preparing
from shrinehold.kingdom.world import KingdomWorld

Side = tuple[int, Sequence[Recruit]]  # A realm or the wild, and whom it sends.


def is_crossing(kingdom: KingdomWorld, attacker: int, hex: Hex) -> bool:
    """A river guards its tile against whoever holds none of it nearby."""
    world, owners = kingdom.map, kingdom.state.owners
    return hex in world.riverside and not any(
        owners[each] == attacker and each in world.riverside for each in world.links[hex]
    )


def is_discontent(kingdom: KingdomWorld, realm: int) -> bool:
    return realm != WILD and kingdom.state.realms[realm].happiness < kingdom.rules.discontent


def blessed(kingdom: KingdomWorld, hex: Hex, one: Side, other: Side) -> tuple[tuple[Recruit, ...], tuple[Recruit, ...]]:
    """Both sides of a battle for that tile, each recruit with its statuses."""
    return _blessed(kingdom, hex, one, other), _blessed(kingdom, hex, other, one)


def _blessed(kingdom: KingdomWorld, hex: Hex, side: Side, foes: Side) -> tuple[Recruit, ...]:
    (realm, recruits), rules = side, kingdom.rules
    against = [*_behind(kingdom, hex, foes[0]), *(kingdom.unit(foes[0], each) for each in _able(kingdom, foes))]
    common = [id for each in _givers(kingdom, _behind(kingdom, hex, realm)) for id in each.in_battle]
    common += [id for each in _givers(kingdom, against) for id in each.foes_in_battle]
    for each in preparing.made(kingdom, hex):
        common += each.in_battle if realm == PLAYER else each.foes_in_battle
    common += rules.low_spirits if is_discontent(kingdom, realm) else ()
    common += rules.river_guard if kingdom.state.owners[hex] == realm and is_crossing(kingdom, foes[0], hex) else ()
    own: dict[str, list[str]] = {}
    for unit in _able(kingdom, side):
        own[unit.recruit.name] = [id for each in _givers(kingdom, [kingdom.unit(realm, unit)]) for id in each.in_battle]
        own[unit.recruit.name] += rules.dug_in if unit.dug_in and unit.post == hex else ()
    if not (common or own):
        return tuple(recruits)
    return tuple(replace(each, statuses=tuple(dict.fromkeys(common + own.get(each.name, [])))) for each in recruits)


def _behind(kingdom: KingdomWorld, hex: Hex, realm: int) -> list[Thing]:
    """Its realm, and the ground if that is its own."""
    ground = [kingdom.tile(hex), *kingdom.near("building", hex, 0)] if kingdom.state.owners[hex] == realm else []
    return ground if realm == WILD else [kingdom.realm(realm), *ground]


def _able(kingdom: KingdomWorld, side: Side) -> list[Unit]:
    """Those of its units that are there, and may bring statuses of their own."""
    realm, recruits = side
    units = [] if realm == WILD else kingdom.state.realms[realm].units
    if not kingdom.book.blesses_units:
        units = [each for each in units if each.dug_in]
    return [each for each in units if any(each.recruit.name == recruit.name for recruit in recruits)]


def _givers(kingdom: KingdomWorld, things: Sequence[Thing]) -> list[Giver]:
    book = kingdom.book
    addresses = [id for thing in things for id in kingdom.ids(thing)]
    addresses += [book.statuses[id].address for thing in things for id in kingdom.shown(thing)]
    return [book.blessings[each] for each in addresses if each in book.blessings]
