"""Buying technologies, policies and ages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.content.definition import plain
from shrinehold.core.language import tr, trn
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.events import Unlocked
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import Goods
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.selectors import holds

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.unlocks import Unlock
    from shrinehold.kingdom.world import KingdomWorld

MOST_TIMES = 40  # That one unlock is bought, as a mod may make it free.


def price(kingdom: KingdomWorld, realm: int, unlock: Unlock) -> Goods:
    cost = {each: amount * kingdom.charter.stride for each, amount in unlock.cost.items()}
    for _ in range(kingdom.state.realms[realm].unlocks.count(unlock.id) if unlock.dearer else 0):
        cost = {each: -(-amount * (100 + (unlock.dearer or 0)) // 100) for each, amount in cost.items()}
    return kingdom.price(realm, cost, "unlock", unlock.id)


def on_offer(kingdom: KingdomWorld, number: int) -> list[Unlock]:
    """Those that only its stores or their `needs` may still keep from it."""
    owned, book = set(kingdom.state.realms[number].unlocks), kingdom.book
    return [
        each
        for id, each in book.unlocks.items()
        if (id not in owned or not _is_used_up(kingdom, number, each))
        and owned.issuperset(each.after)
        and owned.isdisjoint(book.excluded[id])
        and is_for_sale(kingdom, id)
    ]


def _is_used_up(kingdom: KingdomWorld, number: int, unlock: Unlock) -> bool:
    return kingdom.state.realms[number].unlocks.count(unlock.id) >= (MOST_TIMES if unlock.dearer else 1)


def is_for_sale(kingdom: KingdomWorld, id: str) -> bool:
    return id not in kingdom.book.legacies and id not in kingdom.charter.setup.locked


def cannot_unlock(kingdom: KingdomWorld, number: int, unlock: Unlock) -> str | None:
    return out_of_reach(kingdom, number, unlock) or economy.lacking(kingdom, number, price(kingdom, number, unlock))


def affordable(kingdom: KingdomWorld, number: int) -> list[Unlock]:
    realm = kingdom.state.realms[number]
    paid_for = (each for each in on_offer(kingdom, number) if economy.affords(realm, price(kingdom, number, each)))
    return [each for each in paid_for if is_earned(kingdom, number, each)]


def is_earned(kingdom: KingdomWorld, number: int, unlock: Unlock) -> bool:
    thing = kingdom.realm(number)
    return not lacking_tiles(kingdom, number, unlock) and holds(unlock.needs, Context(kingdom, thing), thing)


def lacking_tiles(kingdom: KingdomWorld, number: int, unlock: Unlock) -> int:
    return max(0, unlock.tiles * kingdom.charter.stride**2 - len(kingdom.holdings(number).tiles))


def out_of_reach(kingdom: KingdomWorld, number: int, unlock: Unlock) -> str | None:
    """Why it could not have it with any stores."""
    realm = kingdom.state.realms[number]
    if _is_used_up(kingdom, number, unlock):
        return tr("You have this already.")
    if not is_for_sale(kingdom, unlock.id):
        return tr("This cannot be bought.")
    if chosen := [named(kingdom.content, id) for id in kingdom.book.excluded[unlock.id] if id in realm.unlocks]:
        return tr("You chose {unlock} instead.", unlock=chosen[0])
    if first := [named(kingdom.content, id) for id in unlock.after if id not in realm.unlocks]:
        return tr("First unlock: {unlocks}.", unlocks=", ".join(first))
    lacking, thing = lacking_tiles(kingdom, number, unlock), kingdom.realm(number)
    reasons = [trn("You need {n} more tile.", "You need {n} more tiles.", lacking)] if lacking else []
    if not holds(unlock.needs, Context(kingdom, thing), thing):
        reasons.append(plain(needs_text(kingdom.content, unlock.needs, "realm")))
    return " ".join(reasons) or None


def buy(kingdom: KingdomWorld, realm: int, unlock: Unlock) -> None:
    kingdom.pay(realm, price(kingdom, realm, unlock))
    grant(kingdom, realm, unlock.id)


def grant(kingdom: KingdomWorld, number: int, id: str) -> bool:
    realm, unlock = kingdom.state.realms[number], kingdom.book.unlocks[id]
    if _is_used_up(kingdom, number, unlock):
        return False
    realm.unlocks += (id,)
    kingdom.rearranged(number)
    kingdom.events.append(Unlocked(number, id))
    kingdom.announce("unlock", kingdom.realm(number), by=(id, *unlock.tags))
    kingdom.firings += bool(unlock.reward)
    perform(unlock.reward, Context(kingdom, kingdom.realm(number), by=(id,)))
    return True
