"""A realm's units: their quarters, joining and wounds. K10, K12, K13."""

from typing import Literal

from msgspec.structs import replace

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.core.bands import MOST_FIGHTERS, MOST_RECRUITS, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom import economy, odds
from shrinehold.kingdom.events import Joined, Left, Tended
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.names import stranger
from shrinehold.kingdom.state import PLAYER, Goods, Realm, Unit


def quarters(kingdom: Kingdom, realm: int) -> int:
    return min(MOST_RECRUITS, kingdom.holdings(realm).works.quarters)


def free_quarters(kingdom: Kingdom, realm: int) -> int:
    return max(0, quarters(kingdom, realm) - len(kingdom.state.realms[realm].units))


def fighters(kingdom: Kingdom, realm: int) -> int:
    return min(MOST_FIGHTERS, kingdom.rules.fighters + kingdom.holdings(realm).works.fighters)


def strongest(kingdom: Kingdom, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: -odds.strength(kingdom.armoury, unit.recruit))


def field_army(kingdom: Kingdom, realm: int) -> list[Unit]:
    """Those who are on no post and have not yet fought in this round, the strongest first."""
    units = kingdom.state.realms[realm].units
    return strongest(kingdom, [unit for unit in units if unit.post is None and not unit.marched])


def garrison(kingdom: Kingdom, hex: Hex) -> list[Unit]:
    return strongest(kingdom, [unit for unit in kingdom.player.units if unit.post == hex])


def update(realm: Realm, unit: Unit) -> None:
    realm.units[[each.id for each in realm.units].index(unit.id)] = unit


def trains(kingdom: Kingdom, realm: int, unit_class: str) -> bool:
    return unit_class in kingdom.holdings(realm).works.classes


def cannot_train(kingdom: Kingdom, unit_class: UnitClass) -> str | None:
    if trains(kingdom, PLAYER, unit_class.id):
        return None
    school = next((each for each in kingdom.charter.buildings.values() if unit_class.id in each.classes), None)
    if school:
        return tr("First build: {building}.", building=tr(school.name))
    return tr("No building trains this class.")


def cannot_take(kingdom: Kingdom, price: Goods) -> str | None:
    if not free_quarters(kingdom, PLAYER):
        return tr("There are no free quarters.")
    return economy.lacking(kingdom.player, price)


def join(kingdom: Kingdom, number: int, recruit: Recruit, how: Literal["enlisted", "hired", "tamed", "event"]) -> None:
    """It gets a name of its own, if it has none, serves a rival, or a comrade has the same."""
    state, realm = kingdom.state, kingdom.state.realms[number]
    if number != PLAYER or not recruit.name or any(each.recruit.name == recruit.name for each in realm.units):
        taken = [each.recruit.name for each in realm.units]
        dice = Dice.seeded(kingdom.charter.setup.seed, "name", state.enlisted)
        recruit = replace(recruit, name=(kingdom.armoury.fresh_name if number == PLAYER else stranger)(dice, taken))
    realm.units.append(Unit(state.enlisted, recruit))
    state.enlisted += 1
    if number == PLAYER:
        kingdom.events.append(Joined(realm.units[-1].id, realm.units[-1].recruit, how))


def enlist(kingdom: Kingdom, realm: int, unit_class: UnitClass) -> None:
    economy.pay(kingdom.state.realms[realm], unit_class.cost)
    join(kingdom, realm, Recruit(name="", kind=unit_class.id), "enlisted")


def hire(kingdom: Kingdom, place: int) -> None:
    offer = kingdom.state.mercenaries.pop(place)
    economy.pay(kingdom.player, {"money": offer.price})
    join(kingdom, PLAYER, offer.recruit, "hired")


def dismiss(kingdom: Kingdom, unit: Unit) -> None:
    kingdom.player.units.remove(unit)
    kingdom.events.append(Left(unit.recruit, "dismissed"))


def cure(kingdom: Kingdom, unit: Unit) -> Goods:
    """The price of tending it."""
    return {"food": -(-unit.recruit.wounds // kingdom.rules.tending)}


def tend(kingdom: Kingdom, unit: Unit) -> None:
    economy.pay(kingdom.player, cure(kingdom, unit))
    update(kingdom.player, replace(unit, recruit=replace(unit.recruit, wounds=0)))
    kingdom.events.append(Tended(unit.id))


def mended(kingdom: Kingdom, recruit: Recruit, percent: int) -> Recruit:
    """Healed by that much of its health, or wounded but never felled."""
    if percent >= 0 and not recruit.wounds:
        return recruit
    health = kingdom.armoury.measure(recruit).health
    return replace(recruit, wounds=max(0, min(health - 1, recruit.wounds - (health * percent + 99) // 100)))


def rest(kingdom: Kingdom, number: int) -> None:
    realm, percent = kingdom.state.realms[number], kingdom.rules.healing + kingdom.holdings(number).works.healing
    realm.units = [Unit(each.id, mended(kingdom, each.recruit, percent), each.post) for each in realm.units]


def has_fallen(kingdom: Kingdom, recruit: Recruit) -> bool:
    return recruit.wounds >= kingdom.armoury.measure(recruit).health


def bring_back(kingdom: Kingdom, number: int, unit: Unit, recruit: Recruit) -> None:
    """K13: it returns as the fight left it. The fallen come back wounded, unless the difficulty is deadly."""
    realm = kingdom.state.realms[number]
    if not has_fallen(kingdom, recruit):
        update(realm, replace(unit, recruit=recruit))
    elif kingdom.charter.difficulty.deadly:
        realm.units.remove(unit)
        if number == PLAYER:
            kingdom.events.append(Left(recruit, "dead"))
    else:
        felled = replace(recruit, wounds=kingdom.armoury.measure(recruit).health)
        update(realm, replace(unit, recruit=mended(kingdom, felled, kingdom.rules.revival)))
