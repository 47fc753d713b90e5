"""What a ruler builds next. It judges a building by its effects, so it builds a mod's too. Values are in resources."""

from collections.abc import Iterable

from shrinehold.bots.kingdom.styles import Style
from shrinehold.content.library import Content
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import Build, Demolish, Research
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import LIFETIME
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.realm import army, construction, economy, unlocking
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.worth import Judge

WORTH_BUILDING = 0.5  # What a building must promise for each resource that it costs.
WORTH_CLEARING = 10  # By how much it must beat the one that is pulled down for it.
A_SHRINE = 3  # In militia. A siege holds off raiders whom a few militia could not.
SITES = 12  # The free tiles at which it looks, besides those in danger.


def next_work(kingdom: KingdomWorld, style: Style, lacking_units: int, rich: bool) -> Action | None:
    state, holdings, charter = kingdom.state, kingdom.holdings(PLAYER), kingdom.charter
    danger = dict.fromkeys(kingdom.map.capitals[:1], 3 * min(1, kingdom.age / 800))
    danger |= {raid.target: 2 + danger.get(raid.target, 0) for raid in state.raids}
    free = [hex for hex in holdings.tiles if construction.has_room(kingdom, hex)]
    free = [*free[-SITES:], *(hex for hex in free[:-SITES] if hex in danger)]
    clears = rich and style.rebuilds
    if not (free or clears or any(each.upgrades for each in charter.buildings.values())):
        return None
    cramped = lacking_units - army.free_quarters(kingdom, PLAYER)
    needs = construction.needs(kingdom, PLAYER)

    def value_on(hex: Hex, building: Building) -> float:
        value = 0.0
        if building.id in kingdom.charter.producers:
            gain = kingdom.gain_from(hex, building.id)
            value += style.thrift * sum([needs[each] * more for each, more in gain.items()]) / (200 if rich else 100)
        if hex in danger:
            works = charter.works_of(building.id)
            shrine = works.shrine and not kingdom.works(hex).shrine
            value += style.walls * danger[hex] * (works.militia + A_SHRINE * shrine + len(works.standing) / 2)
        return value - 3 * (hex == kingdom.map.capitals[PLAYER])

    worths = kingdom.content.once(_worths)
    options = [
        (
            each,
            _value_anywhere(charter.works_of(each.id), holdings.works, cramped, lacking_units <= style.reserves or rich)
            + worths[each.id],
        )
        for each in charter.buildings.values()
        if construction.affords(kingdom, PLAYER, each) and construction.is_open(kingdom, PLAYER, each)
    ]
    best, choice = WORTH_BUILDING / (2 if rich else 1), None
    for building, anywhere in options:
        cost = max(1, sum(building.cost.values()))
        old = charter.buildings.get(building.upgrades or "")
        for hex in _suited(
            kingdom, [each for each in holdings.tiles if old.id in state.buildings[each]] if old else free, building
        ):
            lost = value_on(hex, old) + worths[old.id] if old else 0
            if (value := (anywhere + value_on(hex, building) - lost) / cost) > best:
                best, choice = value, Build(hex, building.id)
    if choice or not clears or state.attacked:
        return choice
    for hex in dict.fromkeys((*danger, *holdings.tiles[:SITES])):
        for old in map(charter.buildings.__getitem__, state.buildings[hex]):
            if _is_spare(kingdom, old) and not construction.has_room(kingdom, hex):
                kept = value_on(hex, old) + WORTH_CLEARING
                for building, anywhere in options:
                    value = anywhere + value_on(hex, building)
                    pays = value > max(kept, WORTH_BUILDING * sum(building.cost.values()))
                    if pays and not building.upgrades and construction.suits(kingdom, hex, building):
                        return Demolish(hex, old.id)
    return None


def next_unlock(kingdom: KingdomWorld, rich: bool) -> Action | None:
    """With full stores it takes any that does no harm, as it may lead to others."""
    best, choice = -1e-9 if rich else WORTH_BUILDING, None
    for id, unlock in kingdom.book.unlocks.items():
        if not unlocking.cannot_unlock(kingdom, PLAYER, unlock):
            works = kingdom.charter.works_of(id)
            value = kingdom.content.once(_worths)[id] + LIFETIME * works.yields.total()
            value += _value_anywhere(works, kingdom.holdings(PLAYER).works, 1, True)
            if (value := value / max(1, sum(unlock.cost.values()))) > best:
                best, choice = value, Research(id)
    return choice


def _worths(content: Content) -> dict[str, float]:
    """What the powers of each building and unlock promise, less its upkeep."""
    book = content.once(KingdomRulebook)
    judge, made, worths = Judge(book), {"output", *book.resources}, {}
    for id, building in content.of(Building).items():
        # What a building adds to production is worked out for each site instead.
        auras = [each for each in building.auras if not (each.touches and made.issuperset(each.touches))]
        worths[id] = judge.powers(building.powers._replace(auras=auras)) - LIFETIME * sum(building.upkeep.values())
    for id, unlock in content.of(Unlock).items():
        worths[id] = judge.powers(unlock.powers) + judge.effects(unlock.reward) - LIFETIME * sum(unlock.upkeep.values())
    return worths


def _value_anywhere(works: Works, has: Works, cramped: int, manned: bool) -> float:
    return (
        14 * min(works.quarters, max(0, cramped))
        + 4 * len([id for id in works.classes if id not in has.classes])
        + 50 * works.fighters * manned
        + 10 * (works.trade > has.trade)
        + 0.3 * max(0, works.discount - has.discount)
        + 0.4 * works.healing / (1 + has.healing / 25)
        + 6 * len([id for id in works.duel_cards if id not in has.duel_cards])
        + 1.5 * max(0, works.mercenaries - has.mercenaries) * (cramped >= 0)
    )


def _suited(kingdom: KingdomWorld, tiles: Iterable[Hex], building: Building) -> Iterable[Hex]:
    return [hex for hex in tiles if construction.suits(kingdom, hex, building)]


def _is_spare(kingdom: KingdomWorld, building: Building) -> bool:
    """It only produces, and not the food that the realm lives on."""
    works = kingdom.charter.works_of(building.id)
    feeds = works.yields["food"] or any("food" in goods for _, goods in works.gathers)
    hungry = kingdom.income(PLAYER).get("food", 0) < economy.appetite(kingdom, PLAYER) + 4
    if building.triggers or building.auras or building.keywords or building.upgrades:
        return False
    return (
        building.id in kingdom.charter.producers
        and not (feeds and hungry)
        and not any(each.realm_wide for each in building.effects)
    )
