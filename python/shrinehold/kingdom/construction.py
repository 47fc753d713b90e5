"""Building, by hand and by the steward: K9."""

from collections.abc import Iterator

from shrinehold.content.resources import RESOURCES, Resource
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr, trn
from shrinehold.kingdom import economy
from shrinehold.kingdom.actions import Policy
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.lands import named
from shrinehold.kingdom.events import Built, Demolished
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER

RESERVE = 10  # Of each resource, which the player's steward leaves in the stores.
LEAST_GAIN = 2  # It does not give up a tile for less.


def has_room(kingdom: Kingdom, hex: Hex) -> bool:
    return len(kingdom.state.buildings[hex]) < kingdom.charter.slots[hex]


def suits(kingdom: Kingdom, hex: Hex, building: Building) -> bool:
    return (
        (not building.lands or kingdom.charter.lands[hex].id in building.lands)
        and (not building.coastal or hex in kingdom.world.coast)
        and building.id not in kingdom.state.buildings[hex]
    )


def is_open(kingdom: Kingdom, realm: int, building: Building) -> bool:
    """Whether the realm may build one anywhere."""
    if realm == PLAYER and building.id in kingdom.charter.setup.left_out:
        return False
    return not building.limit or kingdom.holdings(realm).built.get(building.id, 0) < building.limit


def cannot_build(kingdom: Kingdom, hex: Hex, building: Building) -> str | None:
    name = tr(building.name)
    if building.id in kingdom.state.buildings[hex]:
        return tr("This tile has its {building} already.", building=name)
    if building.lands and kingdom.charter.lands[hex].id not in building.lands:
        return tr(
            "It can be built only on {lands}.", lands=", ".join(named(kingdom.content, id) for id in building.lands)
        )
    if not suits(kingdom, hex, building):
        return tr("It can be built only on the coast.")
    if not has_room(kingdom, hex):
        return tr("This tile has no room for another building.")
    return cannot_have(kingdom, building)


def cannot_have(kingdom: Kingdom, building: Building) -> str | None:
    if building.id in kingdom.charter.setup.left_out:
        return tr("{building} is left out of this game.", building=tr(building.name))
    if not is_open(kingdom, PLAYER, building):
        return trn("A realm builds only {n} of these.", "A realm builds only {n} of these.", building.limit or 0)
    return economy.lacking(kingdom.player, building.cost)


def build(kingdom: Kingdom, hex: Hex, building: Building, by_steward: bool = False) -> None:
    realm = kingdom.state.owners[hex]
    economy.pay(kingdom.state.realms[realm], building.cost)
    kingdom.add_building(hex, building.id)
    kingdom.events.append(Built(realm, hex, building.id, by_steward))


def demolish(kingdom: Kingdom, hex: Hex, id: str) -> None:
    kingdom.set_buildings(hex, tuple(each for each in kingdom.state.buildings[hex] if each != id))
    kingdom.events.append(Demolished(hex, id))


def sites(kingdom: Kingdom, realm: int, building: Building) -> list[Hex]:
    """Where it could be built, with the tiles on which it yields most first."""
    free = [hex for hex in kingdom.holdings(realm).tiles if has_room(kingdom, hex) and suits(kingdom, hex, building)]
    return sorted(free, key=lambda hex: -sum(kingdom.charter.gain_from(hex, building.id).values()))


def sites_for_all(kingdom: Kingdom, building: Building) -> list[Hex]:
    """The empty tiles, as many as the stores and its limit allow, but none on which a producer would be idle."""
    found = [hex for hex in sites(kingdom, PLAYER, building) if not kingdom.state.buildings[hex]]
    if building.produces:
        found = [hex for hex in found if kingdom.charter.gain_from(hex, building.id)]
    most = [kingdom.player.stores[each] // amount for each, amount in building.cost.items() if amount]
    if building.limit:
        most.append(max(0, building.limit - kingdom.holdings(PLAYER).built.get(building.id, 0)))
    return found[: min(most, default=None)]


def needs(kingdom: Kingdom, realm: int) -> dict[Resource, int]:
    """How much more of each resource is worth to it: most where its income is least."""
    yields, tiles = kingdom.holdings(realm).yields, len(kingdom.holdings(realm).tiles)
    income = {each: yields.get(each, 0) for each in RESOURCES}
    income["food"] -= economy.appetite(kingdom, realm)
    return {each: 1000 * (tiles + 4) // max(1, tiles + 4 + 2 * income[each]) for each in RESOURCES}


def producers(kingdom: Kingdom, realm: int, weights: dict[Resource, int]) -> Iterator[tuple[Hex, Building]]:
    """For each empty tile, what would yield most for its price, and the best of those first."""
    options = []
    open_ones = [each for each in kingdom.charter.producers if is_open(kingdom, realm, each)]
    for hex in kingdom.holdings(realm).tiles:
        if kingdom.state.buildings[hex]:
            continue
        best = None
        for building in open_ones:
            if (
                suits(kingdom, hex, building)
                and sum((gain := kingdom.charter.gain_from(hex, building.id)).values()) >= LEAST_GAIN
            ):
                value = sum(weights.get(each, 0) * more for each, more in gain.items())
                option = (-value * 100 // (sum(building.cost.values()) + 10), hex, building.id)
                best = min(best or option, option) if value else best
        if best:
            options.append(best)
    return ((hex, kingdom.charter.buildings[id]) for _, hex, id in sorted(options))


def let_steward_build(kingdom: Kingdom, realm: int, policy: Policy, reserve: int = RESERVE) -> None:
    if policy == "off":
        return
    weights = needs(kingdom, realm) if policy == "balanced" else {policy: 1000}
    for hex, building in producers(kingdom, realm, weights):
        price = {each: amount + reserve for each, amount in building.cost.items()}
        if economy.affords(kingdom.state.realms[realm], price) and is_open(kingdom, realm, building):
            build(kingdom, hex, building, by_steward=True)
