"""Truces, tribute, and what each rival thinks of the player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.core.language import tr, trn
from shrinehold.kingdom.events import RaidCalledOff, Spoke, Tribute, TruceEnded, TruceMade
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import PLAYER, Goods

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.definitions.rivals import Occasion
    from shrinehold.kingdom.world import KingdomWorld

# A rival's regard: from which it sends no raid, raids twice as often, and will not talk.
FRIENDLY, HOSTILE, IMPLACABLE = 30, -30, -70
# What changes it: a round with a common border, an attack on it, another's fall, a demand, and any broken truce.
FRICTION, ATTACKED, FEAR, HUMBLED, PERFIDY = -2, -15, -20, -30, -40
COWED = 70  # A rival whose menace is at most this pays tribute.
TRIBUTE_EVERY = 5
TRIBUTE = 50  # In percent of its stores.


def rivals(kingdom: KingdomWorld) -> list[int]:
    """Those that stand."""
    return [number for number, realm in enumerate(kingdom.state.realms) if realm.rival and realm.alive]


def sway(kingdom: KingdomWorld, rival: int, change: int) -> int:
    realm = kingdom.state.realms[rival]
    before, realm.regard = realm.regard, max(-100, min(100, realm.regard + change))
    return realm.regard - before


def speak(kingdom: KingdomWorld, rival: int, occasion: Occasion) -> None:
    if getattr(kingdom.rival(rival).says, occasion):
        kingdom.events.append(Spoke(rival, occasion))


def pass_round(kingdom: KingdomWorld) -> None:
    """At a round's start. Neighbours who have no truce come to dislike each other."""
    state = kingdom.state
    neighbours = {state.owners[hex] for hex in kingdom.border(PLAYER)}
    for rival in rivals(kingdom):
        if 0 < state.realms[rival].truce < state.round:
            end_truce(kingdom, rival, broken_by=None)
        if rival in neighbours and not kingdom.at_truce(rival):
            sway(kingdom, rival, FRICTION)


def make_truce(kingdom: KingdomWorld, rival: int, rounds: int) -> None:
    state, realm = kingdom.state, kingdom.state.realms[rival]
    realm.truce = max(realm.truce, state.round + rounds - 1)
    kingdom.events.append(TruceMade(rival, realm.truce))
    kingdom.events += [RaidCalledOff(each) for each in state.raids if each.realm == rival]
    state.raids = [each for each in state.raids if each.realm != rival]


def end_truce(kingdom: KingdomWorld, rival: int, broken_by: int | None) -> None:
    kingdom.state.realms[rival].truce = 0
    kingdom.events.append(TruceEnded(rival, broken_by))
    if broken_by == PLAYER:
        kingdom.cheer(PLAYER, -kingdom.rules.perfidy)
        for each in rivals(kingdom):
            sway(kingdom, each, PERFIDY * (2 if each == rival else 1))
    elif broken_by is not None:
        speak(kingdom, rival, "betrayal")


def price_of_truce(kingdom: KingdomWorld, rival: int) -> Goods:
    """It grows with the player's land, and with the rival's menace, greed and dislike."""
    menace, greed = (kingdom.figure(rival, each) for each in ("menace", "greed"))
    usual = 8 + 20 * len(kingdom.holdings(PLAYER).tiles) // (10 * kingdom.charter.stride**2)
    money = usual * max(50, min(200, menace)) * (50 + greed) * (100 - kingdom.state.realms[rival].regard) // 100**3
    return kingdom.price(PLAYER, {"money": max(1, money)}, "truce", "truce")


def cannot_parley(kingdom: KingdomWorld, rival: int) -> str | None:
    if kingdom.at_truce(rival):
        return tr("You have a truce already.")
    if kingdom.state.realms[rival].regard <= IMPLACABLE:
        return tr("They will not hear your envoy.")
    if any(each.realm == rival and each.target == kingdom.map.capitals[PLAYER] for each in kingdom.state.raids):
        return tr("They will not talk with your capital in their sights.")
    if rivals(kingdom) == [rival]:
        return tr("Your last rival knows what a truce would be for.")
    return economy.lacking(kingdom, PLAYER, price_of_truce(kingdom, rival))


def parley(kingdom: KingdomWorld, rival: int) -> None:
    price = price_of_truce(kingdom, rival)
    kingdom.pay(PLAYER, price)
    kingdom.gain(rival, price)
    make_truce(kingdom, rival, kingdom.rules.truce_rounds)
    speak(kingdom, rival, "truce")


def tribute(kingdom: KingdomWorld, rival: int) -> Goods:
    stores = kingdom.state.realms[rival].stores
    return {id: share for id, amount in stores.items() if (share := amount * TRIBUTE // 100)}


def cannot_demand(kingdom: KingdomWorld, rival: int) -> str | None:
    last = kingdom.state.realms[rival].last_tribute
    if kingdom.at_truce(rival):
        return tr("You have a truce with them.")
    if last and (rounds := last + TRIBUTE_EVERY - kingdom.state.round) > 0:
        return trn("They can pay again in {n} round.", "They can pay again in {n} rounds.", rounds)
    if not kingdom.borders_player(rival):
        return tr("They are too far away to fear you.")
    if kingdom.figure(rival, "menace") > COWED:
        return tr("They pay only if their army has at most {percent}% of your strength.", percent=COWED)
    return None if tribute(kingdom, rival) else tr("They have nothing to give.")


def demand(kingdom: KingdomWorld, rival: int) -> None:
    goods = tribute(kingdom, rival)
    kingdom.pay(rival, goods)
    kingdom.gain(PLAYER, goods)
    kingdom.state.realms[rival].last_tribute = kingdom.state.round
    sway(kingdom, rival, HUMBLED)
    kingdom.events.append(Tribute(rival, goods))
