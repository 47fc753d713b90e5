"""Spending goods on the defence of a tile that a raid makes for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.definitions.works import Works
from shrinehold.kingdom.events import Prepared
from shrinehold.kingdom.realm import economy
from shrinehold.kingdom.state import PLAYER, Goods

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld


def made(kingdom: KingdomWorld, hex: Hex) -> list[Preparation]:
    return [kingdom.content.of(Preparation)[id] for tile, id in kingdom.state.preparations if tile == hex]


def works(kingdom: KingdomWorld, hex: Hex) -> Works:
    """What they add to the tile's own."""
    added = Works()
    for preparation in made(kingdom, hex):
        for effect in preparation.effects:
            effect.add_to(added)
    return added


def price(kingdom: KingdomWorld, preparation: Preparation) -> Goods:
    return {id: amount * economy.scale(kingdom) // 100 for id, amount in preparation.cost.items()}


def cannot_prepare(kingdom: KingdomWorld, hex: Hex, preparation: Preparation) -> str | None:
    if all(raid.target != hex for raid in kingdom.state.raids):
        return tr("No raid is bound for this tile.")
    if (hex, preparation.id) in kingdom.state.preparations:
        return tr("This has been done already.")
    return economy.lacking(kingdom, PLAYER, price(kingdom, preparation))


def prepare(kingdom: KingdomWorld, hex: Hex, preparation: Preparation) -> None:
    kingdom.pay(PLAYER, price(kingdom, preparation))
    kingdom.state.preparations += ((hex, preparation.id),)
    kingdom.events.append(Prepared(hex, preparation.id))


def supposed(kingdom: KingdomWorld, hex: Hex, preparation: Preparation) -> KingdomWorld:
    """For asking what would be if that were made, whatever it costs."""
    twin = kingdom.copy()
    twin.state.preparations = tuple(dict.fromkeys((*kingdom.state.preparations, (hex, preparation.id))))
    return twin


def use_up(kingdom: KingdomWorld, hex: Hex) -> None:
    kingdom.state.preparations = tuple(each for each in kingdom.state.preparations if each[0] != hex)
