"""Buying skills, equipment and second classes for a realm's units."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.units import Equipment, UnitClass
from shrinehold.core.bands import Recruit
from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.kingdom.events import Outfitted, Promoted
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.state import PLAYER, Goods, Unit
from shrinehold.kingdom.things import Thing

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.buildings import Building
    from shrinehold.kingdom.world import KingdomWorld


def price_of(kingdom: KingdomWorld, realm: int, recruit: Recruit, ware: str) -> Goods:
    """Raises Refused."""
    return _discounted(kingdom, realm, ware, _outfitted(kingdom, realm, recruit, ware)[1])


def wares(kingdom: KingdomWorld, recruit: Recruit) -> list[str]:
    """For one of the player's: what is for sale, and the finds that it can wear."""
    found = list(kingdom.armoury.wares(recruit))
    for id in dict.fromkeys(kingdom.state.stash):
        with suppress(Refused):
            kingdom.armoury.wearing(recruit, id)
            found.append(id)
    return found


def _outfitted(kingdom: KingdomWorld, realm: int, recruit: Recruit, ware: str) -> tuple[Recruit, Goods]:
    if realm == PLAYER and ware in kingdom.state.stash:
        return kingdom.armoury.wearing(recruit, ware), {}
    return kingdom.armoury.outfitted(recruit, ware)


def _discounted(kingdom: KingdomWorld, realm: int, ware: str, price: Goods) -> Goods:
    equipment = ware in kingdom.content.of(Equipment)
    if equipment and (off := kingdom.holdings(realm).works.discount):
        price = {each: amount - amount * off // 100 for each, amount in price.items()}
    return kingdom.price(realm, price, "equipment" if equipment else "training", ware)


def building_needed(kingdom: KingdomWorld, realm: int, recruit: Recruit, ware: str) -> Building | None:
    """What the realm must build before it can buy that. Nothing is held back for a building that the content lacks."""
    rules, wanted, works = kingdom.rules, kingdom.content[ware], kingdom.holdings(realm).works
    if realm == PLAYER and ware in kingdom.state.stash:
        return None
    if isinstance(wanted, Equipment):
        return kingdom.book.forge if wanted.slot in rules.forged and not works.discount else None
    if isinstance(wanted, Skill) and rules.untrained_skills is not None and recruit.kind not in works.classes:
        known = sum(id in kingdom.content.of(Skill) for id in recruit.skills)
        return kingdom.book.schools.get(recruit.kind) if known >= rules.untrained_skills else None
    return None


def cannot_outfit(kingdom: KingdomWorld, unit: Unit, ware: str) -> str | None:
    try:
        price = price_of(kingdom, PLAYER, unit.recruit, ware)
    except Refused as refused:
        return str(refused)
    if building := building_needed(kingdom, PLAYER, unit.recruit, ware):
        return tr("First build: {building}.", building=tr(building.name))
    second = kingdom.content.of(UnitClass).get(ware)
    return (army.cannot_train(kingdom, second) if second else None) or economy.lacking(kingdom, PLAYER, price)


def outfit(kingdom: KingdomWorld, number: int, unit: Unit, ware: str) -> None:
    realm = kingdom.state.realms[number]
    recruit, price = _outfitted(kingdom, number, unit.recruit, ware)
    kingdom.pay(number, _discounted(kingdom, number, ware, price))
    army.update(realm, replace(unit, recruit=army.mended(kingdom, recruit, 0)))
    if number == PLAYER:
        stash = Counter((*kingdom.state.stash, *army.rare_pieces(kingdom, unit.recruit)))
        kingdom.state.stash = tuple((stash - Counter(army.rare_pieces(kingdom, recruit))).elements())
        kingdom.events.append(Outfitted(unit.id, ware))


def hand_out(kingdom: KingdomWorld, find: str) -> None:
    """To whichever of the player's units gains most by it, or else to the stash."""
    kingdom.state.stash += (find,)
    units = kingdom.player.units
    if (place := kingdom.armoury.best_wearer([unit.recruit for unit in units], find)) is not None:
        outfit(kingdom, PLAYER, units[place], find)


def promotions(kingdom: KingdomWorld, number: int, unit: Unit) -> list[str]:
    """Those that it can take now, the advised one first."""
    if unit.recruit.promotion or not unit.recruit.xp:
        return []
    return kingdom.armoury.promotions(unit.recruit, [each.recruit for each in kingdom.state.realms[number].units])


def promote(kingdom: KingdomWorld, number: int, unit: Unit, promotion: str) -> None:
    recruit = army.mended(kingdom, replace(unit.recruit, promotion=promotion), 0)
    army.update(kingdom.state.realms[number], replace(unit, recruit=recruit))
    if number == PLAYER:
        kingdom.events.append(Promoted(unit.id, promotion))


def renamed(kingdom: KingdomWorld, unit: Unit, name: str) -> Unit:
    """Raises Refused."""
    taken = [each.recruit.name for each in kingdom.player.units]
    return replace(unit, recruit=kingdom.armoury.renamed(unit.recruit, name, taken))


def bestow(kingdom: KingdomWorld, thing: Thing, ware: str) -> bool:
    if (unit := kingdom.unit_of(thing)) is None:
        return False
    try:
        recruit, _ = kingdom.armoury.outfitted(unit.recruit, ware)
    except Refused:
        return False
    if thing.realm == PLAYER:
        kingdom.state.stash += tuple(
            id for id in army.rare_pieces(kingdom, unit.recruit) if id not in recruit.equipment
        )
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
    for id, price in kingdom.armoury.wishes(unit.recruit):
        open_to_it = not building_needed(kingdom, number, unit.recruit, id)
        if open_to_it and economy.affords(realm, _discounted(kingdom, number, id, price)):
            return id
    return None
