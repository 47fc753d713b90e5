"""What a ruler buys next."""

from shrinehold.battle.definitions.units import UnitClass
from shrinehold.bots.kingdom import builder
from shrinehold.bots.kingdom.styles import Style
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.kingdom.actions import Build, Enlist, Hire, Hurry, Learn, Outfit, Promote, Research, Tend, Trade, Use
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import abilities, army, construction, economy, hero, planning, training, wonders
from shrinehold.kingdom.state import PLAYER
from shrinehold.kingdom.war import diplomacy, odds
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.worth import Judge

EVEN = 110  # It wants peace with a rival of more menace, and a free hand with any other.
A_TILE = 20
RICH = 120  # With this much in all, its stores count as full.


def purchase(kingdom: KingdomWorld, style: Style) -> Action | None:
    player = kingdom.player
    rich = sum(player.stores.values()) >= RICH
    lacking = army.fighters(kingdom, PLAYER) + (style.rich_reserves if rich else style.reserves) - len(player.units)
    saving = lacking > style.reserves and not rich and army.free_quarters(kingdom, PLAYER)
    step = planning.next_step(kingdom, PLAYER)
    step = step if style.builds or isinstance(step, Unlock) else None
    if (
        first := _card(kingdom)
        or _promotion(kingdom)
        or _tending(kingdom)
        or (_unit(kingdom) if lacking > 0 else None)
        or _towards_age(kingdom, step)
    ):
        return first
    # It saves up for nothing while its army is short.
    with economy.set_aside(player, {} if lacking > style.reserves else planning.savings(kingdom, PLAYER, step)):
        bought = (
            _haste(kingdom)
            or builder.next_work(kingdom, style, lacking, rich)
            or _ability(kingdom)
            or (None if saving else _ware(kingdom))
        )
    return bought or (Trade(*deal) if (deal := economy.surplus(kingdom, PLAYER)) else None)


def wealth(kingdom: KingdomWorld) -> float:
    player = kingdom.player
    might = odds.total(kingdom.armoury, [unit.recruit for unit in player.units])
    things = (each for each in map(kingdom.thing, kingdom.state.statuses) if each and kingdom.side(each) == PLAYER)
    lasting = sum(Judge(kingdom.book).sheet(kingdom.book.sheet((), each.statuses)) for each in things)
    tiles = len(kingdom.holdings(PLAYER).tiles)
    goodwill = 0.0
    for number in diplomacy.rivals(kingdom):
        fear = min(150, kingdom.figure(number, "menace")) - EVEN
        goodwill += (
            max(0, fear) * kingdom.state.realms[number].regard / 200 + kingdom.at_truce(number) * fear * tiles / 20
        )
    return might + 0.7 * sum(player.stores.values()) + tiles * (A_TILE + player.happiness / 20) + lasting + goodwill


def _card(kingdom: KingdomWorld) -> Action | None:
    """The one of the highest level."""
    cards = kingdom.content.of(DuelCard)
    offers = hero.offers(kingdom)
    return Learn(max(offers, key=lambda id: (cards[id].level, cards[id].mana))) if offers else None


def _promotion(kingdom: KingdomWorld) -> Action | None:
    due = (Promote(unit.id, id) for unit in kingdom.player.units for id in training.promotions(kingdom, PLAYER, unit))
    return next(due, None)


def _towards_age(kingdom: KingdomWorld, step: Unlock | Building | None) -> Action | None:
    if step is None or not economy.affords(kingdom.player, planning.price(kingdom, PLAYER, step)):
        return None
    if isinstance(step, Unlock):
        return Research(step.id)
    return Build(max(construction.sites(kingdom, PLAYER, step), key=kingdom.slots), step.id)


def _haste(kingdom: KingdomWorld) -> Action | None:
    """For a wonder that a rival would finish first."""
    for own in kingdom.state.projects:
        behind = any(each.building == own.building and each.due < own.due for each in kingdom.state.projects)
        if behind and not wonders.cannot_hurry(kingdom, own.hex):
            return Hurry(own.hex)
    return None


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
    trained = sorted(army.enlistable(kingdom, PLAYER), key=kinds.count)
    return next(
        (Enlist(id) for id in trained if economy.affords(player, army.class_price(kingdom, PLAYER, classes[id]))), None
    )


def _ware(kingdom: KingdomWorld) -> Action | None:
    """For those who fight before the reserves, and of each the worst equipped first."""
    best = sorted(kingdom.player.units, key=lambda unit: -odds.whole(kingdom.armoury, unit.recruit))
    fielded = {unit.id for unit in best[: army.fighters(kingdom, PLAYER)]}
    for unit in sorted(best, key=lambda unit: (unit.id not in fielded, kingdom.armoury.measure(unit.recruit).gear)):
        if ware := training.advised(kingdom, PLAYER, unit):
            return Outfit(unit.id, ware)
    return None


def _ability(kingdom: KingdomWorld) -> Action | None:
    for thing, host in abilities.at_hand(kingdom):
        if not abilities.cannot_use(kingdom, thing.id, host):
            twin = kingdom.copy()
            twin.state.dice = Dice(0)
            orders.perform(twin, Use(thing.id, host))
            if wealth(twin) > wealth(kingdom):
                return Use(thing.id, host)
    return None
