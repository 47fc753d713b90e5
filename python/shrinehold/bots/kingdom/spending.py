"""What a ruler buys next."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.bots.kingdom import builder
from shrinehold.bots.kingdom.styles import Style
from shrinehold.core.game import Action
from shrinehold.kingdom.actions import Enlist, Hire, Outfit, Tend, Trade, Use
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import abilities, army, economy, training
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.war import odds
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.worth import Judge

RICH = 120  # With this much in all, its stores count as full.


def purchase(kingdom: KingdomWorld, style: Style) -> Action | None:
    player = kingdom.player
    rich = sum(player.stores.values()) >= RICH
    lacking = army.fighters(kingdom, PLAYER) + (style.rich_reserves if rich else style.reserves) - len(player.units)
    saving = lacking > style.reserves and not rich and army.free_quarters(kingdom, PLAYER)
    return (
        _tending(kingdom)
        or (_unit(kingdom) if lacking > 0 else None)
        or builder.next_work(kingdom, style, lacking, rich)
        or _ability(kingdom)
        or builder.next_unlock(kingdom, rich)
        or (None if saving else _ware(kingdom))
        or (Trade(*deal) if (deal := economy.surplus(kingdom, PLAYER)) else None)
    )


def wealth(kingdom: KingdomWorld) -> float:
    player = kingdom.player
    might = odds.total(kingdom.armoury, [unit.recruit for unit in player.units])
    things = (each for each in kingdom.everyone() if kingdom.side(each) == PLAYER)
    lasting = sum(Judge(kingdom.book).sheet(kingdom.sheet(each)) for each in things)
    return might + 0.7 * sum(player.stores.values()) + player.happiness / 4 + lasting


def _tending(kingdom: KingdomWorld) -> Action | None:
    """Not after its attack, as the night heals for nothing."""
    for unit in () if kingdom.state.attacked else kingdom.player.units:
        if unit.recruit.wounds >= kingdom.rules.tending and not orders.refusal(kingdom, Tend(unit.id)):
            return Tend(unit.id)
    return None


def _unit(kingdom: KingdomWorld) -> Action | None:
    """The dearest mercenary that it can pay, or else the class of which it has fewest."""
    player, offers = kingdom.player, kingdom.state.mercenaries
    if army.cannot_take(kingdom, {}):
        return None
    if hired := [
        (each.price, place)
        for place, each in enumerate(offers)
        if economy.affords(player, army.offer_price(kingdom, PLAYER, each))
    ]:
        return Hire(max(hired)[1])
    kinds, classes = [unit.recruit.kind for unit in player.units], kingdom.content.of(UnitClass)
    trained = sorted(kingdom.holdings(PLAYER).works.classes, key=lambda id: (kinds.count(id), id))
    return next(
        (Enlist(id) for id in trained if economy.affords(player, army.class_price(kingdom, PLAYER, classes[id]))), None
    )


def _ware(kingdom: KingdomWorld) -> Action | None:
    for unit in sorted(kingdom.player.units, key=lambda unit: kingdom.armoury.measure(unit.recruit).gear):
        if ware := training.advised(kingdom, PLAYER, unit):
            return Outfit(unit.id, ware)
    return None


def _ability(kingdom: KingdomWorld) -> Action | None:
    for thing, host in abilities.at_hand(kingdom):
        ability = kingdom.book.abilities[host]
        pays = Judge(kingdom.book).effects(ability.effects) > sum(ability.cost.values())
        if pays and not abilities.cannot_use(kingdom, thing.id, host):
            return Use(thing.id, host)
    return None
