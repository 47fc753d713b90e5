"""The player's hero, who grows with the land, and the deck that the kingdom gives."""

from __future__ import annotations

from collections import Counter
from math import sqrt
from typing import TYPE_CHECKING

from shrinehold.core.dice import Dice
from shrinehold.core.language import trn
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom.events import HeroGrew, Learned
from shrinehold.kingdom.map.geography import SMALL_SIZES
from shrinehold.kingdom.state import PLAYER

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld

OFFERED = 3
OWN_WEIGHT = 4  # A card that is the hero's own is offered this much more often than one for anybody.


def thresholds(kingdom: KingdomWorld) -> list[int]:
    """The tiles that each level from the second needs."""
    scale = sqrt(max(1, len(kingdom.map.land) / SMALL_SIZES[0]))
    return sorted(round(tiles * scale) for tiles in kingdom.rules.hero_levels)


def grow(kingdom: KingdomWorld) -> None:
    """A level is never lost."""
    state, tiles = kingdom.state, kingdom.state.owners.count(PLAYER)
    while state.hero_level <= sum(each <= tiles for each in thresholds(kingdom)):
        state.hero_level += 1
        kingdom.events.append(HeroGrew(state.hero_level))


def offers(kingdom: KingdomWorld) -> list[str]:
    """The cards of which the hero may learn one, for each level that has not yet been given its card."""
    state, content, setup = kingdom.state, kingdom.content, kingdom.charter.setup
    if len(state.hero_cards) >= state.hero_level - 1:
        return []
    hero = content.of(Hero)[kingdom.player.hero]
    pool = [
        (id, OWN_WEIGHT if hero.owns(card) else 1)
        for id, card in content.of(DuelCard).items()
        if not hero.bar(card, content) and id not in (*state.hero_cards, *hero.deck, *setup.locked)
    ]
    return Dice.seeded(setup.seed, "hero", len(state.hero_cards)).draw(pool, OFFERED)


def learn(kingdom: KingdomWorld, card: str) -> None:
    kingdom.state.hero_cards += (card,)
    kingdom.firings += bool(offers(kingdom))  # The next offer has been seen, so this cannot be undone.
    kingdom.events.append(Learned(card))


def cards(kingdom: KingdomWorld) -> tuple[str, ...]:
    """All that the kingdom adds to the hero's starter deck."""
    holdings, each_card = kingdom.holdings(PLAYER), kingdom.rules.tiles_per_card
    held = Counter(kingdom.charter.lands[hex].terrain for hex in holdings.tiles)
    terrains = [each for each, tiles in held.items() for _ in range(tiles // each_card)]
    won = kingdom.armoury.duel_cards([unit.recruit.kind for unit in kingdom.player.units], terrains)
    return (*kingdom.state.hero_cards, *won, *sorted(set(holdings.works.duel_cards)))


def edge(kingdom: KingdomWorld) -> int:
    """How many of an opponent's hearts the hero's renown takes off, in percent."""
    return min(90, kingdom.rules.hero_edge * (kingdom.state.hero_level - 1))


def resting(kingdom: KingdomWorld) -> int:
    """The rounds until the hero duels again."""
    return max(0, kingdom.state.hero_rests - kingdom.state.round + 1)


def cannot_duel(kingdom: KingdomWorld) -> str | None:
    if rounds := resting(kingdom):
        return trn("Your hero can duel again in {n} round.", "Your hero can duel again in {n} rounds.", rounds)
    return None
