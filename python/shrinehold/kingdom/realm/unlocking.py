"""Buying technologies, policies and ages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.content.definition import plain
from shrinehold.core.language import tr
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


def price(kingdom: KingdomWorld, realm: int, unlock: Unlock) -> Goods:
    return kingdom.price(realm, unlock.cost, "unlock", unlock.id)


def cannot_unlock(kingdom: KingdomWorld, number: int, unlock: Unlock) -> str | None:
    realm, thing = kingdom.state.realms[number], kingdom.realm(number)
    if unlock.id in realm.unlocks:
        return tr("You have this already.")
    if first := [named(kingdom.content, id) for id in unlock.after if id not in realm.unlocks]:
        return tr("First unlock: {unlocks}.", unlocks=", ".join(first))
    if not holds(unlock.needs, Context(kingdom, thing), thing):
        return plain(needs_text(kingdom.content, unlock.needs, "realm"))
    return economy.lacking(kingdom, number, price(kingdom, number, unlock))


def buy(kingdom: KingdomWorld, realm: int, unlock: Unlock) -> None:
    kingdom.pay(realm, price(kingdom, realm, unlock))
    grant(kingdom, realm, unlock.id)


def grant(kingdom: KingdomWorld, number: int, id: str) -> bool:
    realm, unlock = kingdom.state.realms[number], kingdom.book.unlocks[id]
    if id in realm.unlocks:
        return False
    realm.unlocks += (id,)
    kingdom.rearranged(number)
    kingdom.events.append(Unlocked(number, id))
    kingdom.announce("unlock", kingdom.realm(number), by=(id, *unlock.tags))
    kingdom.firings += bool(unlock.reward)
    perform(unlock.reward, Context(kingdom, kingdom.realm(number), by=(id,)))
    return True
