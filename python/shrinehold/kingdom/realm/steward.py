"""The steward, who builds for the player and for every rival."""

from collections.abc import Iterator

from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import Policy
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.realm.construction import affords, build, fits, has_room, is_open, price, suits
from shrinehold.kingdom.state import PLAYER, Goods
from shrinehold.kingdom.world import KingdomWorld

LEAST_GAIN = 2  # The steward does not give up a tile for less.
SURVEYED = 40  # With auras on output each site takes long to judge, so it looks at so many bare tiles in a round.
FEWEST = 8  # A rival on a globe, which has many, looks at only so many.
UPGRADES = 8  # The most that it makes in a round.
SPARE = 8  # It upgrades only out of what is more than so many times its reserve.


def needs(kingdom: KingdomWorld, realm: int) -> Goods:
    """How much more of each resource is worth to it: most where its income is least."""
    yields, tiles = kingdom.income(realm), len(kingdom.holdings(realm).tiles)
    income = {each: yields.get(each, 0) for each in kingdom.book.resources}
    income["food"] -= economy.appetite(kingdom, realm)
    return {each: 1000 * (tiles + 4) // max(1, tiles + 4 + 2 * income[each]) for each in kingdom.book.resources}


def _is_bare(kingdom: KingdomWorld, hex: Hex) -> bool:
    """Nothing stands on it, or else its town has a plot free. A capital's plots are left to its ruler."""
    if not kingdom.state.buildings[hex]:
        return True
    return hex not in kingdom.map.capitals and kingdom.town(hex) > 0 and has_room(kingdom, hex)


def producers(kingdom: KingdomWorld, realm: int, weights: Goods) -> Iterator[tuple[Hex, Building]]:
    """For each empty tile, what would yield most for its price, and the best of those first."""
    options = []
    open_ones = [
        each
        for each in kingdom.charter.producers.values()
        if each.takes_plot and not each.upgrades and is_open(kingdom, realm, each)
    ]
    if not any(affords(kingdom, realm, each) for each in open_ones):
        return iter(())
    bare = [hex for hex in kingdom.holdings(realm).tiles if _is_bare(kingdom, hex)]
    most = SURVEYED if realm == PLAYER else max(FEWEST, SURVEYED // kingdom.charter.stride**3)
    if kingdom.book.changes_output and len(bare) > most:
        first = kingdom.state.round * most % len(bare)
        bare = (bare * 2)[first : first + most]
    for hex in bare:
        best = None
        for building in open_ones:
            if (
                suits(kingdom, hex, building)
                and sum((gain := kingdom.gain_from(hex, building.id)).values()) >= LEAST_GAIN
            ):
                value = sum(weights.get(each, 0) * more for each, more in gain.items())
                for each, due in building.upkeep.items():
                    value -= weights.get(each, 0) * due
                option = (-value * 100 // (sum(building.cost.values()) + 10), hex, building.id)
                best = min(best or option, option) if value > 0 else best
        if best:
            options.append(best)
    return ((hex, kingdom.charter.buildings[id]) for _, hex, id in sorted(options))


def let_steward_build(kingdom: KingdomWorld, realm: int, policy: Policy, keeps_reserve: bool = True) -> None:
    if policy == "off":
        return
    reserve = kingdom.rules.reserve if keeps_reserve else 0
    weights: Goods = needs(kingdom, realm) if policy == "balanced" else {policy: 1000}
    for hex, building in producers(kingdom, realm, weights):
        wanted = {each: amount + reserve for each, amount in price(kingdom, realm, building).items()}
        paid_for = economy.affords(kingdom.state.realms[realm], wanted) and is_open(kingdom, realm, building)
        if paid_for and fits(kingdom, hex, building) and suits(kingdom, hex, building):
            build(kingdom, hex, building, by_steward=True)
    _upgrade(kingdom, realm, weights, SPARE * reserve)


def _upgrade(kingdom: KingdomWorld, realm: int, weights: Goods, reserve: int) -> None:
    built, left = kingdom.holdings(realm).built, UPGRADES
    for building in kingdom.charter.producers.values():
        works = kingdom.charter.works_of(building.id)
        made = {*works.yields, *(id for _, goods in works.gathers for id in goods)}
        if building.upgrades not in built or building.town or made.isdisjoint(weights):
            continue
        wanted = {each: amount + reserve for each, amount in price(kingdom, realm, building).items()}
        for hex in [hex for hex in kingdom.holdings(realm).tiles if fits(kingdom, hex, building)]:
            if not (
                left and economy.affords(kingdom.state.realms[realm], wanted) and is_open(kingdom, realm, building)
            ):
                break
            if suits(kingdom, hex, building):
                build(kingdom, hex, building, by_steward=True)
                left -= 1
