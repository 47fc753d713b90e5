"""The cards that a morning offers."""

from collections.abc import Callable

from shrinehold.siege.definitions.buildings import Defender, Town, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.economy.levels import price
from shrinehold.siege.economy.staffing import workforce
from shrinehold.siege.economy.stores import lacking
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.world import SiegeWorld

MOST_PROMISED = 3  # In one offer, which leaves room for what the player cannot do without.

Wish = Callable[[SiegeCard], bool]


def offer_size(world: SiegeWorld) -> int:
    return max(1, min(world.rules.most_offered, world.stat(world.state.shrine, "offers")))


def picks_a_day(world: SiegeWorld) -> int:
    return max(0, min(world.rules.most_offered, world.stat(world.state.shrine, "picks")))


def deal(world: SiegeWorld) -> None:
    offer_cards(world)
    world.state.picks = picks_a_day(world)


def offer_cards(world: SiegeWorld) -> None:
    """Different cards, among them whatever the player cannot do without. None was on offer before, if it can be."""
    state = world.state
    due = [card for card in world.dealt() if card.first_day <= world.depth]
    fresh = [card for card in due if card.id not in state.offer]
    deck = [(card, _odds(world, card)) for card in (fresh if len(fresh) >= offer_size(world) else due)]
    offer = _promised(world)
    for wish in _wishes(world):
        if not any(map(wish, offer)):
            suitable = [(card, odds) for card, odds in deck if wish(card)]
            if not suitable and wish is answers_heavy:
                suitable = [(card, card.weight) for card in world.dealt() if wish(card)]
            affordable = [(card, odds) for card, odds in suitable if not lacking(world, price(world, card))]
            offer += state.dice.draw(affordable or suitable)
    offer += state.dice.draw([each for each in deck if each[0] not in offer], offer_size(world) - len(offer))
    state.offer = [card.id for card in state.dice.shuffled(offer)]


def answers_heavy(card: SiegeCard) -> bool:
    return isinstance(card, Defender | Trap) and any("heavy" in hit.kinds for hit in card.hits()[:1])


def _promised(world: SiegeWorld) -> list[SiegeCard]:
    """A second copy waits for another morning."""
    due = list(dict.fromkeys(world.state.promised))[:MOST_PROMISED]
    for id in due:
        world.state.promised.remove(id)
    return [world.cards[id] for id in due]


def _odds(world: SiegeWorld, card: SiegeCard) -> int:
    # Every plan needs defenders and towns, so playing those says nothing about it.
    played = 0 if card.type in ("defender", "town") else world.state.played.get(card.type, 0)
    return card.weight * (6 + min(world.rules.most_leaning, played))


def _wishes(world: SiegeWorld) -> list[Wish]:
    wishes: list[Wish] = []
    if _heavy_is_coming(world) and not any(answers_heavy(card) for _, card in world.placed(SiegeCard)):
        wishes.append(answers_heavy)
    wishes.append(lambda card: isinstance(card, Defender) and bool(card.attack or card.soldiers))
    if workforce(world).spare == 0:
        wishes.append(lambda card: isinstance(card, Town))
    return wishes


def _heavy_is_coming(world: SiegeWorld) -> bool:
    day = world.state.day
    coming = [world.enemies[group.enemy] for group in (*wave(world, day), *wave(world, day + 1))]
    coming += [left for enemy in coming for left, _ in enemy.descendants(world.content)]
    return any(enemy.heavy for enemy in coming)
