"""A realm's units: their quarters, joining and wounds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from shrinehold.battle.definitions.units import Equipment, UnitClass
from shrinehold.core.bands import MOST_FIGHTERS, MOST_RECRUITS, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.events import Deployed, Joined, Left, Tended
from shrinehold.kingdom.map.names import stranger
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import PLAYER, Goods, Offer, Realm, Unit
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.war import odds

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld


def quarters(kingdom: KingdomWorld, realm: int) -> int:
    return min(MOST_RECRUITS, kingdom.figure(realm, "quarters"))


def free_quarters(kingdom: KingdomWorld, realm: int) -> int:
    return max(0, quarters(kingdom, realm) - len(kingdom.state.realms[realm].units))


def fighters(kingdom: KingdomWorld, realm: int) -> int:
    return min(MOST_FIGHTERS, max(1, kingdom.figure(realm, "fighters")))


def strongest(kingdom: KingdomWorld, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: -odds.strength(kingdom.armoury, unit.recruit))


def field_army(kingdom: KingdomWorld, realm: int) -> list[Unit]:
    """Those who are on no post and have not yet fought in this round, the strongest first."""
    units = kingdom.state.realms[realm].units
    return strongest(kingdom, [unit for unit in units if unit.post is None and not unit.marched])


def attackers(kingdom: KingdomWorld, realm: int) -> list[Unit]:
    """Those of the field army who may march out."""
    units = field_army(kingdom, realm)
    if "attack" not in kingdom.book.forbidden:
        return units
    return [unit for unit in units if kingdom.may(kingdom.unit(realm, unit), "attack")]


def vanguard(kingdom: KingdomWorld, realm: int) -> list[Unit]:
    """Those of its attackers who would take the field."""
    return attackers(kingdom, realm)[: fighters(kingdom, realm)]


def garrison(kingdom: KingdomWorld, hex: Hex) -> list[Unit]:
    return strongest(kingdom, [unit for unit in kingdom.player.units if unit.post == hex])


def update(realm: Realm, unit: Unit) -> None:
    realm.units[[each.id for each in realm.units].index(unit.id)] = unit


def enlistable(kingdom: KingdomWorld, number: int) -> list[str]:
    """The classes that the realm trains, and those of its founders."""
    realm = kingdom.state.realms[number]
    character = kingdom.content.of(Rival).get(realm.character or "")
    return sorted({*kingdom.holdings(number).works.classes, *(character.founders if character else ())})


def cannot_enlist(kingdom: KingdomWorld, unit_class: UnitClass) -> str | None:
    untrained = None if unit_class.id in enlistable(kingdom, PLAYER) else cannot_train(kingdom, unit_class)
    return untrained or cannot_take(kingdom, class_price(kingdom, PLAYER, unit_class))


def cannot_train(kingdom: KingdomWorld, unit_class: UnitClass) -> str | None:
    if unit_class.id in kingdom.holdings(PLAYER).works.classes:
        return None
    if school := kingdom.book.schools.get(unit_class.id):
        return tr("First build: {building}.", building=tr(school.name))
    return tr("No building trains this class.")


def cannot_take(kingdom: KingdomWorld, price: Goods) -> str | None:
    if not kingdom.may(kingdom.realm(PLAYER), "recruit"):
        return kingdom.because(kingdom.realm(PLAYER), "recruit", tr("You cannot recruit now."))
    if not free_quarters(kingdom, PLAYER):
        return tr("There are no free quarters.")
    return economy.lacking(kingdom, PLAYER, price)


def join(
    kingdom: KingdomWorld, number: int, recruit: Recruit, how: Literal["enlisted", "hired", "tamed", "event", "sworn"]
) -> None:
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
    kingdom.rearranged()
    newcomer, by = kingdom.unit(number, realm.units[-1]), (recruit.kind, "mercenary" if how == "hired" else "unit")
    kingdom.announce("arrival", newcomer, by=by)
    kingdom.announce("recruit", kingdom.realm(number), newcomer, by=by)


def offer(kingdom: KingdomWorld, offers: Iterable[Offer]) -> None:
    """These are the mercenaries from now on. One who has the name of a unit of the player's is given another."""
    state, own = kingdom.state, [each.recruit.name for each in kingdom.player.units]
    state.mercenaries = list(offers)
    for place, each in enumerate(state.mercenaries):
        if each.recruit.name in own:
            taken = [*own, *(other.recruit.name for other in state.mercenaries)]
            name = kingdom.armoury.fresh_name(Dice.seeded(each.recruit.name, state.round), taken)
            state.mercenaries[place] = replace(each, recruit=replace(each.recruit, name=name))


def class_price(kingdom: KingdomWorld, realm: int, unit_class: UnitClass) -> Goods:
    return kingdom.price(realm, unit_class.cost, "unit", unit_class.id)


def offer_price(kingdom: KingdomWorld, realm: int, offer: Offer) -> Goods:
    return kingdom.price(realm, {"money": offer.price}, "mercenary", offer.recruit.kind)


def enlist(kingdom: KingdomWorld, realm: int, unit_class: UnitClass) -> None:
    kingdom.pay(realm, class_price(kingdom, realm, unit_class))
    join(kingdom, realm, Recruit(name="", kind=unit_class.id), "enlisted")


def hire(kingdom: KingdomWorld, realm: int, offer: Offer) -> None:
    kingdom.pay(realm, offer_price(kingdom, realm, offer))
    join(kingdom, realm, offer.recruit, "hired")


def welcome(kingdom: KingdomWorld, realm: int, kind: str, worth: int) -> bool:
    recruit = kingdom.armoury.trained(Recruit(name="", kind=kind), worth, kingdom.state.dice)
    if room := free_quarters(kingdom, realm) > 0:
        join(kingdom, realm, recruit, "event")
    elif realm == PLAYER:
        kingdom.events.append(Left(replace(recruit, name=kingdom.content[kind].name), "no_quarters"))
    return room


def rare_pieces(kingdom: KingdomWorld, recruit: Recruit) -> tuple[str, ...]:
    return tuple(id for id in recruit.equipment if kingdom.content.of(Equipment)[id].rare)


def leave(kingdom: KingdomWorld, realm: int, unit: Unit, why: Literal["dismissed", "dead"]) -> None:
    kingdom.announce("death", thing := kingdom.unit(realm, unit))
    thing.statuses = ()
    if realm == PLAYER:
        kingdom.state.stash += rare_pieces(kingdom, unit.recruit)
    kingdom.state.realms[realm].units[:] = [each for each in kingdom.state.realms[realm].units if each.id != unit.id]
    kingdom.rearranged()
    if realm == PLAYER:
        kingdom.events.append(Left(unit.recruit, why))


def deploy(kingdom: KingdomWorld, unit: Unit, post: Hex | None) -> None:
    update(kingdom.player, replace(unit, post=post, dug_in=False))
    kingdom.rearranged()
    kingdom.events.append(Deployed(unit.id, post))


def rally(kingdom: KingdomWorld, realm: int) -> bool:
    state, units = kingdom.state, kingdom.player.units
    if realm != PLAYER or not (state.attacked or any(unit.marched for unit in units)):
        return False
    state.attacked, units[:] = False, [replace(unit, marched=False) for unit in units]
    return True


def cure(kingdom: KingdomWorld, unit: Unit) -> Goods:
    """The price of tending it."""
    return {"food": -(-unit.recruit.wounds // kingdom.rules.tending)}


def tend(kingdom: KingdomWorld, number: int, unit: Unit) -> None:
    kingdom.pay(number, cure(kingdom, unit))
    update(kingdom.state.realms[number], replace(unit, recruit=replace(unit.recruit, wounds=0)))
    if number == PLAYER:
        kingdom.events.append(Tended(unit.id))


def mended(kingdom: KingdomWorld, recruit: Recruit, percent: int) -> Recruit:
    """Healed by that much of its health, or wounded but never felled."""
    if percent >= 0 and not recruit.wounds:
        return recruit
    health = kingdom.armoury.measure(recruit).health
    return replace(recruit, wounds=max(0, min(health - 1, recruit.wounds - (health * percent + 99) // 100)))


def mend(kingdom: KingdomWorld, thing: Thing, percent: int) -> int:
    """Gives the health that changed."""
    if (unit := kingdom.unit_of(thing)) is None or (percent > 0 and not kingdom.may(thing, "be_healed")):
        return 0
    recruit = mended(kingdom, unit.recruit, percent)
    update(kingdom.state.realms[thing.realm], replace(unit, recruit=recruit))
    return abs(recruit.wounds - unit.recruit.wounds)


def rest(kingdom: KingdomWorld, number: int) -> None:
    realm = kingdom.state.realms[number]
    xp, seasoned = kingdom.figure(number, "experience"), kingdom.armoury.seasoned
    realm.units = [
        Unit(each.id, seasoned(each.recruit, xp) if xp else each.recruit, each.post, dug_in=each.post is not None)
        for each in realm.units
    ]
    for thing in [kingdom.unit(number, each) for each in realm.units if each.recruit.wounds]:
        mend(kingdom, thing, kingdom.stat(thing, "healing"))


def has_fallen(kingdom: KingdomWorld, recruit: Recruit) -> bool:
    return recruit.wounds >= kingdom.armoury.measure(recruit).health


def bring_back(kingdom: KingdomWorld, number: int, unit: Unit, recruit: Recruit) -> None:
    """It returns as the fight left it. The fallen come back wounded, unless the difficulty is deadly."""
    realm = kingdom.state.realms[number]
    if not has_fallen(kingdom, recruit):
        update(realm, replace(unit, recruit=recruit))
    elif kingdom.charter.difficulty.deadly and kingdom.may(kingdom.unit(number, unit), "die"):
        leave(kingdom, number, replace(unit, recruit=recruit), "dead")
    else:
        felled = replace(recruit, wounds=kingdom.armoury.measure(recruit).health)
        update(realm, replace(unit, recruit=mended(kingdom, felled, kingdom.rules.revival)))
