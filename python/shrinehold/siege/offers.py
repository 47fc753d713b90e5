"""The cards that a morning offers."""

from collections.abc import Callable

from shrinehold.siege import raids
from shrinehold.siege.definitions.buildings import Defender, Temple, Town, Trap
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.orders import Spell
from shrinehold.siege.events import CardDrawn
from shrinehold.siege.field import Field
from shrinehold.siege.staffing import workforce
from shrinehold.siege.stores import lacking
from shrinehold.siege.waves import wave

OFFERED, MOST_OFFERED = 5, 7
PICKS = 3
MOST_PROMISED = 3  # In one offer, which leaves room for what the player cannot do without.
HAND_LIMIT = 12
# Each card played of a type makes that type a sixth likelier, up to this many, so that a plan can come together.
MOST_LEANING = 6

Wish = Callable[[SiegeCard], bool]


def offer_size(field: Field) -> int:
    more = sum(card.offers for placed, card in field.placed(Town) if placed.staffed)
    more += sum(card.offers for placed, card in field.placed(Temple) if placed.staffed)
    return min(MOST_OFFERED, OFFERED + more + raids.MORE_CARDS * field.is_raid)


def picks_a_day(field: Field) -> int:
    return PICKS + raids.MORE_CARDS * field.is_raid


def deal(field: Field) -> None:
    """Different cards, among them whatever the player cannot do without."""
    state = field.state
    deck = [(card, _odds(field, card)) for card in field.dealt(SiegeCard) if card.first_day <= field.depth]
    offer = _promised(field)
    for wish in _wishes(field):
        if not any(map(wish, offer)):
            suitable = [(card, odds) for card, odds in deck if wish(card)]
            if not suitable and wish is answers_heavy:
                suitable = [(card, card.weight) for card in field.dealt(SiegeCard) if wish(card)]
            affordable = [(card, odds) for card, odds in suitable if not lacking(field, card.cost)]
            offer += state.dice.draw(affordable or suitable)
    offer += state.dice.draw([each for each in deck if each[0] not in offer], offer_size(field) - len(offer))
    state.offer = [card.id for card in state.dice.shuffled(offer)]
    state.picks = picks_a_day(field)


def draw_spells(field: Field, count: int) -> None:
    state = field.state
    spells = [(card.id, card.weight) for card in field.dealt(Spell) if card.first_day <= field.depth]
    for _ in range(min(count, HAND_LIMIT - len(state.hand))):
        for card in state.dice.draw(spells):
            state.hand.append(card)
            field.events.append(CardDrawn(card))


def answers_heavy(card: SiegeCard) -> bool:
    return isinstance(card, Defender | Trap) and "heavy" in card.attack.hit.kinds


def _promised(field: Field) -> list[SiegeCard]:
    """A second copy waits for another morning."""
    due = list(dict.fromkeys(field.state.promised))[:MOST_PROMISED]
    for id in due:
        field.state.promised.remove(id)
    return [field.cards[id] for id in due]


def _odds(field: Field, card: SiegeCard) -> int:
    # Every plan needs defenders and towns, so playing those says nothing about it.
    played = 0 if card.type in ("defender", "town") else field.state.played.get(card.type, 0)
    return card.weight * (6 + min(MOST_LEANING, played))


def _wishes(field: Field) -> list[Wish]:
    wishes: list[Wish] = []
    if _heavy_is_coming(field) and not any(answers_heavy(card) for _, card in field.placed(SiegeCard)):
        wishes.append(answers_heavy)
    wishes.append(lambda card: isinstance(card, Defender))
    if workforce(field).spare == 0:
        wishes.append(lambda card: isinstance(card, Town))
    return wishes


def _heavy_is_coming(field: Field) -> bool:
    day = field.state.day
    coming = [field.enemies[group.enemy] for group in (*wave(field, day), *wave(field, day + 1))]
    coming += [left for enemy in coming for left, _ in enemy.descendants(field.content)]
    return any(enemy.heavy for enemy in coming)
