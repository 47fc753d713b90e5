"""What a ruler builds next. It judges a building by its effects, so it builds a mod's too. Values are in resources."""

from collections.abc import Iterable
from itertools import islice

from shrinehold.bots.kingdom.styles import Style
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import Build, Demolish, Research
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import LIFETIME
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.realm import appraisal, army, construction, economy, planning, steward, unlocking
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.world import KingdomWorld

WORTH_BUILDING = 0.5  # What a building must promise for each resource that it costs.
WORTH_CLEARING = 10  # By how much it must beat the one that is pulled down for it.
A_SHRINE = 3  # In militia. A siege holds off raiders whom a few militia could not.
A_PUPIL = 10  # Each unit to which a building opens skills or equipment.
A_PLOT = 20  # While it has hardly any free.
SITES = 12  # The free tiles at which it looks, besides those in danger.


def next_work(kingdom: KingdomWorld, style: Style, lacking_units: int, rich: bool) -> Action | None:
    """A building or an unlock, whichever promises more for its price."""
    best, unlock = next_unlock(kingdom, rich)
    least = max(best, WORTH_BUILDING / (2 if rich else 1)) if unlock else WORTH_BUILDING / (2 if rich else 1)
    return (_next_building(kingdom, style, lacking_units, rich, least) if style.builds else None) or unlock


def _next_building(kingdom: KingdomWorld, style: Style, lacking_units: int, rich: bool, best: float) -> Action | None:
    state, holdings, charter = kingdom.state, kingdom.holdings(PLAYER), kingdom.charter
    open_ones = [
        each
        for each in charter.buildings.values()
        if (not each.upgrades or each.upgrades in holdings.built)
        and construction.affords(kingdom, PLAYER, each)
        and construction.is_open(kingdom, PLAYER, each)
    ]
    if not open_ones:
        return None
    danger = dict.fromkeys(kingdom.map.capitals[:1], 3 * min(1, kingdom.lateness / 800))
    danger |= {raid.target: 2 + danger.get(raid.target, 0) for raid in state.raids}
    free = [hex for hex in holdings.tiles if construction.has_room(kingdom, hex)]
    free = [*free[-SITES:], *(hex for hex in free[:-SITES] if hex in danger)]
    clears = rich and style.rebuilds
    cramped = lacking_units - army.free_quarters(kingdom, PLAYER)
    needs, pupils = steward.needs(kingdom, PLAYER), planning.wanted_by_army(kingdom, PLAYER)

    def value_on(hex: Hex, building: Building) -> float:
        value = 0.0
        if building.id in kingdom.charter.producers:
            gain = kingdom.gain_from(hex, building.id)
            value += style.thrift * sum([needs[each] * more for each, more in gain.items()]) / (200 if rich else 100)
        if hex in danger:
            works = charter.works_of(building.id)
            shrine = works.shrine and not kingdom.works(hex).shrine
            value += style.walls * danger[hex] * (works.militia + A_SHRINE * shrine + len(works.standing) / 2)
        return value + (-3 if building.takes_plot else 3) * (hex == kingdom.map.capitals[PLAYER])

    def value_anywhere(building: Building) -> float:
        works = _value_anywhere(
            kingdom, charter.works_of(building.id), cramped, lacking_units <= style.reserves or rich
        )
        works += A_PUPIL * pupils[building.id]
        return works + appraisal.promise(kingdom, building.id) + building.plots * (A_PLOT if len(free) < 3 else 0)

    options, choice = [(each, value_anywhere(each)) for each in open_ones], None
    for building, anywhere in options:
        cost, old = max(1, sum(building.cost.values())), charter.buildings.get(building.upgrades or "")
        sites = free if building.takes_plot and not old else _sites(kingdom, building, danger)
        for hex in _suited(kingdom, sites, building):
            lost = value_on(hex, old) + _value_replaced(kingdom, old, cramped) if old else 0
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
                    if (
                        pays
                        and building.takes_plot
                        and not building.upgrades
                        and construction.suits(kingdom, hex, building)
                    ):
                        return Demolish(hex, old.id)
    return None


def next_unlock(kingdom: KingdomWorld, rich: bool) -> tuple[float, Action | None]:
    """With what it promises for each resource. With full stores it takes any that does no harm."""
    best, choice = -1e-9 if rich else WORTH_BUILDING, None
    for unlock in unlocking.affordable(kingdom, PLAYER):
        works = kingdom.charter.works_of(unlock.id)
        value = appraisal.promise(kingdom, unlock.id) + LIFETIME * works.yields.total()
        value += _value_anywhere(kingdom, works, 1, True)
        if (value := value / max(1, sum(unlocking.price(kingdom, PLAYER, unlock).values()))) > best:
            best, choice = value, Research(unlock.id)
    return best, choice


def _sites(kingdom: KingdomWorld, building: Building, danger: Iterable[Hex]) -> list[Hex]:
    """Some of those for an upgrade, a town or a wonder."""
    tiles = dict.fromkeys((*danger, *kingdom.holdings(PLAYER).tiles))
    return list(islice((hex for hex in tiles if construction.fits(kingdom, hex, building)), SITES))


def _value_replaced(kingdom: KingdomWorld, old: Building, cramped: int) -> float:
    works = kingdom.charter.works_of(old.id)
    return appraisal.promise(kingdom, old.id) + _cheer(kingdom, works) + 14 * min(works.quarters, max(0, cramped)) / 2


def _cheer(kingdom: KingdomWorld, works: Works) -> float:
    """It is worth nothing to a happy realm, and the more the more a realm produces."""
    return works.cheer * (100 - kingdom.player.happiness) * len(kingdom.holdings(PLAYER).tiles) / 100


def _value_anywhere(kingdom: KingdomWorld, works: Works, cramped: int, manned: bool) -> float:
    has = kingdom.holdings(PLAYER).works
    return _cheer(kingdom, works) + (
        14 * min(works.quarters, max(0, cramped))
        + 4 * len([id for id in works.classes if id not in has.classes])
        + 50 * works.fighters * manned
        + (works.trade > has.trade) * (10 + (0 if has.trade else max(kingdom.player.stores.values()) / 3))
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
    if building.triggers or building.auras or building.keywords or building.upgrades or not building.takes_plot:
        return False
    return (
        building.id in kingdom.charter.producers
        and not (feeds and hungry)
        and not any(each.realm_wide for each in building.effects)
    )
