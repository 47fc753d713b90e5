"""Buying skills, equipment and second classes for a realm's units."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from shrinehold.battle.definitions.units import Equipment, UnitClass
from shrinehold.core.bands import Recruit
from shrinehold.core.game import Refused
from shrinehold.kingdom.events import Outfitted
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.state import PLAYER, Goods, Unit
from shrinehold.kingdom.things import Thing

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld


def price_of(kingdom: KingdomWorld, realm: int, recruit: Recruit, ware: str) -> Goods:
    """Raises Refused."""
    return _discounted(kingdom, realm, ware, kingdom.armoury.outfitted(recruit, ware)[1])


def _discounted(kingdom: KingdomWorld, realm: int, ware: str, price: Goods) -> Goods:
    equipment = ware in kingdom.content.of(Equipment)
    if equipment and (off := kingdom.holdings(realm).works.discount):
        price = {each: amount - amount * off // 100 for each, amount in price.items()}
    return kingdom.price(realm, price, "equipment" if equipment else "training", ware)


def cannot_outfit(kingdom: KingdomWorld, unit: Unit, ware: str) -> str | None:
    try:
        price = price_of(kingdom, PLAYER, unit.recruit, ware)
    except Refused as refused:
        return str(refused)
    second = kingdom.content.of(UnitClass).get(ware)
    return (army.cannot_train(kingdom, second) if second else None) or economy.lacking(kingdom, PLAYER, price)


def outfit(kingdom: KingdomWorld, number: int, unit: Unit, ware: str) -> None:
    realm = kingdom.state.realms[number]
    recruit, price = kingdom.armoury.outfitted(unit.recruit, ware)
    kingdom.pay(number, _discounted(kingdom, number, ware, price))
    army.update(realm, replace(unit, recruit=army.mended(kingdom, recruit, 0)))
    if number == PLAYER:
        kingdom.events.append(Outfitted(unit.id, ware))


def bestow(kingdom: KingdomWorld, thing: Thing, ware: str) -> bool:
    if (unit := kingdom.unit_of(thing)) is None:
        return False
    try:
        recruit, _ = kingdom.armoury.outfitted(unit.recruit, ware)
    except Refused:
        return False
    army.update(kingdom.state.realms[thing.realm], replace(unit, recruit=army.mended(kingdom, recruit, 0)))
    return True


def instil(kingdom: KingdomWorld, thing: Thing, skill: str) -> bool:
    """Whatever its class."""
    if (unit := kingdom.unit_of(thing)) is None or skill in unit.recruit.skills:
        return False
    recruit = replace(unit.recruit, skills=(*unit.recruit.skills, skill))
    army.update(kingdom.state.realms[thing.realm], replace(unit, recruit=army.mended(kingdom, recruit, 0)))
    return True


def advised(kingdom: KingdomWorld, number: int, unit: Unit) -> str | None:
    """The best thing for it that the realm can pay for."""
    realm = kingdom.state.realms[number]
    wishes = kingdom.armoury.wishes(unit.recruit)
    return next((id for id, price in wishes if economy.affords(realm, _discounted(kingdom, number, id, price))), None)
