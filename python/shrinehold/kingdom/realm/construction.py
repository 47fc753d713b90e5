"""Where a building may stand, and raising it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.content.definition import plain
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.events import Built, Demolished, WonderBegun
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import PLAYER, WILD, Goods, Project
from shrinehold.rules.context import Context

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.buildings import Building
    from shrinehold.kingdom.world import KingdomWorld


def has_room(kingdom: KingdomWorld, hex: Hex) -> bool:
    return len(kingdom.state.buildings[hex]) < kingdom.slots(hex)


def fits(kingdom: KingdomWorld, hex: Hex, building: Building) -> bool:
    """An upgrade takes the plot of what it replaces. A tile has one town, and raises one wonder at a time."""
    if building.upgrades:
        return building.upgrades in kingdom.state.buildings[hex]
    if building.rounds:
        return all(each.hex != hex for each in kingdom.state.projects)
    return not kingdom.town(hex) if building.town else has_room(kingdom, hex)


def suits(kingdom: KingdomWorld, hex: Hex, building: Building) -> bool:
    return (
        (not building.lands or kingdom.charter.lands[hex].id in building.lands)
        and (not building.coastal or hex in kingdom.map.coast)
        and not (kingdom.state.buildings[hex] and kingdom.has_building(hex, building.id))
        and (building.needs is None or building.needs.holds(Context(kingdom, tile := kingdom.tile(hex)), tile))
        and not (
            "build" in kingdom.book.forbidden and "build" in kingdom.bearers.touched and _barred(kingdom, hex, building)
        )
    )


def is_open(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    """Whether the realm may build one anywhere."""
    if realm == PLAYER and building.id in kingdom.charter.setup.left_out:
        return False
    if building.id in kingdom.charter.setup.locked or not _is_known(kingdom, realm, building):
        return False
    return not (building.rounds and _is_raising(kingdom, realm, building)) and _within_limits(kingdom, realm, building)


def _within_limits(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    if building.unique and _stands(kingdom, building):
        return False
    return not building.limit or kingdom.holdings(realm).built.get(building.id, 0) < building.limit


def price(kingdom: KingdomWorld, realm: int, building: Building) -> Goods:
    return kingdom.price(realm, building.cost, "building", building.id)


def affords(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    cost = price(kingdom, realm, building) if "cost" in kingdom.book.touched else building.cost
    return economy.affords(kingdom.state.realms[realm], cost)


def cannot_build(kingdom: KingdomWorld, hex: Hex, building: Building) -> str | None:
    content = kingdom.content
    if kingdom.has_building(hex, building.id):
        return tr("This tile has its {building} already.", building=tr(building.name))
    if building.lands and kingdom.charter.lands[hex].id not in building.lands:
        return tr("It can be built only on {lands}.", lands=", ".join(named(content, id) for id in building.lands))
    if building.coastal and hex not in kingdom.map.coast:
        return tr("It can be built only on the coast.")
    if not suits(kingdom, hex, building):
        return _barred(kingdom, hex, building) or plain(needs_text(content, building.needs, "tile"))
    if building.upgrades and not fits(kingdom, hex, building):
        return tr("First build: {building}.", building=named(content, building.upgrades))
    if building.rounds and not fits(kingdom, hex, building):
        return tr("A wonder is being raised here already.")
    if not fits(kingdom, hex, building):
        return tr("This tile has no room for another building.")
    return cannot_have(kingdom, building)


def cannot_have(kingdom: KingdomWorld, building: Building) -> str | None:
    if building.id in (*kingdom.charter.setup.left_out, *kingdom.charter.setup.locked):
        return tr("{building} is left out of this game.", building=tr(building.name))
    if building.unique and _stands(kingdom, building):
        return tr("The world has its {building} already.", building=tr(building.name))
    if not _is_known(kingdom, PLAYER, building):
        return tr("First unlock: {unlocks}.", unlocks=named(kingdom.content, building.after or ""))
    if _is_raising(kingdom, PLAYER, building):
        return tr("You are raising it already.")
    if not is_open(kingdom, PLAYER, building):
        return trn("A realm builds only {n} of these.", "A realm builds only {n} of these.", building.limit or 0)
    return economy.lacking(kingdom, PLAYER, price(kingdom, PLAYER, building))


def build(kingdom: KingdomWorld, hex: Hex, building: Building, by_steward: bool = False) -> None:
    realm = kingdom.state.owners[hex]
    kingdom.pay(realm, price(kingdom, realm, building))
    if building.rounds:
        due = kingdom.state.round + building.rounds - 1
        kingdom.state.projects += (Project(hex, building.id, due),)
        kingdom.explore([hex])  # The whole world hears of it.
        kingdom.events.append(WonderBegun(realm, hex, building.id, due))
    else:
        _raise(kingdom, hex, building, building.upgrades, by_steward)


def bestow(kingdom: KingdomWorld, hex: Hex, id: str, instead_of: str | None = None) -> bool:
    """For nothing, and whatever it needs."""
    building, standing = kingdom.charter.buildings[id], kingdom.state.buildings[hex]
    instead_of = instead_of or (building.upgrades if building.upgrades in standing else None)
    room = instead_of is not None or (
        has_room(kingdom, hex) if building.takes_plot else not (building.town and kingdom.town(hex))
    )
    if not room or id in standing or not _within_limits(kingdom, kingdom.state.owners[hex], building):
        return False
    _raise(kingdom, hex, building, instead_of, by_steward=False)
    return True


def demolish(kingdom: KingdomWorld, hex: Hex, id: str, wrecked: bool = False) -> None:
    kingdom.announce("death", kingdom.building(hex, id))
    _clear(kingdom, hex, id, wrecked)


def _clear(kingdom: KingdomWorld, hex: Hex, id: str, wrecked: bool = False) -> None:
    kingdom.building(hex, id).statuses = ()
    kingdom.remove_building(hex, id)
    kingdom.events.append(Demolished(hex, id, wrecked))


def _raise(kingdom: KingdomWorld, hex: Hex, building: Building, instead_of: str | None, by_steward: bool) -> None:
    if instead_of:
        _clear(kingdom, hex, instead_of)
    realm, thing = kingdom.state.owners[hex], kingdom.building(hex, building.id)
    kingdom.add_building(hex, building.id)
    kingdom.explore([hex] if building.unique else [])
    kingdom.events.append(Built(realm, hex, building.id, by_steward))
    kingdom.announce("arrival", thing)
    if realm != WILD:
        kingdom.announce("build", kingdom.realm(realm), thing, by=(building.id, *building.tags))


def _stands(kingdom: KingdomWorld, building: Building) -> bool:
    return building.id in kingdom.standing


def _is_known(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    return not building.after or building.after in kingdom.state.realms[realm].unlocks


def _is_raising(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    state = kingdom.state
    return any(each.building == building.id and state.owners[each.hex] == realm for each in state.projects)


def _barred(kingdom: KingdomWorld, hex: Hex, building: Building) -> str | None:
    for each in (tile := kingdom.tile(hex), *kingdom.group("realm", tile)):
        if not kingdom.may(each, "build", by=(building.id, *building.tags)):
            return kingdom.because(each, "build", tr("It cannot be built here now."))
    return None


def has_site(kingdom: KingdomWorld, realm: int, building: Building) -> bool:
    return any(fits(kingdom, hex, building) and suits(kingdom, hex, building) for hex in kingdom.holdings(realm).tiles)


def sites(kingdom: KingdomWorld, realm: int, building: Building) -> list[Hex]:
    """Where it could be built, with the tiles on which it yields most first."""
    tiles = kingdom.holdings(realm).tiles
    free = [hex for hex in tiles if fits(kingdom, hex, building) and suits(kingdom, hex, building)]
    return sorted(free, key=lambda hex: -sum(kingdom.gain_from(hex, building.id).values()))


def sites_for_all(kingdom: KingdomWorld, building: Building) -> list[Hex]:
    """The empty tiles, as many as the stores and its limit allow, but none on which a producer would be idle."""
    found = [hex for hex in sites(kingdom, PLAYER, building) if building.upgrades or not kingdom.state.buildings[hex]]
    if building.id in kingdom.charter.producers:
        found = [hex for hex in found if kingdom.gain_from(hex, building.id)]
    cost = price(kingdom, PLAYER, building)
    most = [kingdom.player.stores[each] // amount for each, amount in cost.items() if amount] + [1] * (
        building.unique or bool(building.rounds)
    )
    if building.limit:
        most.append(max(0, building.limit - kingdom.holdings(PLAYER).built.get(building.id, 0)))
    return found[: min(most, default=None)]
