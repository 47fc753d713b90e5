"""What a ruler buys next. It judges a building by its effects, so it builds a mod's too."""

from shrinehold.content.battle.units import UnitClass
from shrinehold.content.kingdom.buildings import Building
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import army, construction, economy, odds
from shrinehold.kingdom.actions import Build, Enlist, Hire, Outfit, Tend, Trade
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER

SPARE_UNITS = 1
WORTH_BUILDING = 0.5  # What a building must promise for each resource that it costs.


def purchase(kingdom: Kingdom) -> Action | None:
    return _tending(kingdom) or _unit(kingdom) or _building(kingdom) or _ware(kingdom) or _trade(kingdom)


def wealth(kingdom: Kingdom) -> float:
    player = kingdom.player
    might = odds.total(kingdom.armoury, [unit.recruit for unit in player.units])
    return might + 0.7 * sum(player.stores.values()) + player.happiness / 4


def _tending(kingdom: Kingdom) -> Action | None:
    for unit in kingdom.player.units:
        if unit.recruit.wounds >= kingdom.rules.tending and economy.affords(kingdom.player, army.cure(kingdom, unit)):
            return Tend(unit.id)
    return None


def _lacking_units(kingdom: Kingdom) -> int:
    return army.fighters(kingdom, PLAYER) + SPARE_UNITS - len(kingdom.player.units)


def _unit(kingdom: Kingdom) -> Action | None:
    player = kingdom.player
    if _lacking_units(kingdom) <= 0 or not army.free_quarters(kingdom, PLAYER):
        return None
    offers = [
        (each.price, place)
        for place, each in enumerate(kingdom.state.mercenaries)
        if each.price <= player.stores["money"]
    ]
    if offers:
        return Hire(max(offers)[1])
    kinds = [unit.recruit.kind for unit in player.units]
    classes = sorted(kingdom.holdings(PLAYER).works.classes, key=lambda id: (kinds.count(id), id))
    return next((Enlist(id) for id in classes if economy.affords(player, kingdom.content.of(UnitClass)[id].cost)), None)


def _building(kingdom: Kingdom) -> Action | None:
    free = [hex for hex in kingdom.holdings(PLAYER).tiles if construction.has_room(kingdom, hex)]
    best, choice = WORTH_BUILDING, None
    for building in kingdom.charter.buildings.values() if free else ():
        if economy.affords(kingdom.player, building.cost) and construction.is_open(kingdom, PLAYER, building):
            for hex, value in values(kingdom, building, free):
                if (value := value / max(1, sum(building.cost.values()))) > best:
                    best, choice = value, Build(hex, building.id)
    return choice


def values(kingdom: Kingdom, building: Building, free: list[Hex]) -> list[tuple[Hex, float]]:
    """What it would be worth on each of those tiles, in resources."""
    state, has, capital = kingdom.state, kingdom.holdings(PLAYER).works, kingdom.world.capitals[PLAYER]
    works = kingdom.charter.works_of(building.id)
    cramped = _lacking_units(kingdom) - army.free_quarters(kingdom, PLAYER)
    anywhere = (
        14 * min(works.quarters, max(0, cramped))
        + 4 * len([id for id in works.classes if id not in has.classes])
        + 50 * works.fighters * (_lacking_units(kingdom) <= SPARE_UNITS)
        + 10 * (works.trade > has.trade)
        + 0.3 * max(0, works.discount - has.discount)
        + 0.4 * works.healing / (1 + has.healing / 25)
        + 2 * len(works.duel_cards)
    )
    needs = construction.needs(kingdom, PLAYER) if building.produces else {}
    raided = [raid.target for raid in state.raids]
    found = []
    for hex in free:
        if construction.suits(kingdom, hex, building):
            value = anywhere - (2 if hex == capital else 0)
            if needs:
                value += (
                    sum(needs[each] * more for each, more in construction.gain_from(kingdom, hex, building).items())
                    / 100
                )
            if hex in raided or hex == capital:
                shrine = works.shrine and not kingdom.works(hex).shrine
                value += (5 if hex in raided else 3) * (works.militia + shrine + len(works.standing) / 2)
            found.append((hex, value))
    return found


def _ware(kingdom: Kingdom) -> Action | None:
    """Not while it is saving up for a unit."""
    if _lacking_units(kingdom) > SPARE_UNITS and army.free_quarters(kingdom, PLAYER):
        return None
    for unit in sorted(kingdom.player.units, key=lambda unit: kingdom.armoury.measure(unit.recruit).gear):
        if ware := army.advised(kingdom, PLAYER, unit):
            return Outfit(unit.id, ware)
    return None


def _trade(kingdom: Kingdom) -> Action | None:
    deal = economy.surplus(kingdom, PLAYER)
    return Trade(*deal) if deal else None
