"""A player's cards and mana."""

from typing import TYPE_CHECKING, Literal

from shrinehold.duel.events import Discarded, Drew, ManaGained, Redrew
from shrinehold.duel.state import FACE_DOWN, Entity, Side
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import holds

if TYPE_CHECKING:
    from shrinehold.duel.definitions.cards import DuelCard

MOST_CARDS = 200  # In a hand and its deck together. No effect makes more.
MOST_MANA = 999
MOST_PUT_BACK = 8  # A mulligan chooses among this many of the oldest cards, as every choice is listed.


def price(world: DuelWorld, seat: int, card: "DuelCard") -> int:
    if card.id in world.state.sides[seat].gifts:
        return 0
    if not (card.discount or world.present & world.book.of_plays) or (hero := world.entity(seat)) is None:
        return card.mana
    printed = card.mana - (card.discount.value(Context(world, hero), hero) if card.discount else 0)
    return max(0, world.changed(hero, "card_cost", printed, None, world.book.causes[card.id]))


def allowed(world: DuelWorld, hero: Entity, card: "DuelCard") -> bool:
    """But for its price and its aim."""
    if card.needs and not holds(card.needs, Context(world, hero), hero):
        return False
    return world.may(hero, "play_cards", None, world.book.causes[card.id])


def draw(world: DuelWorld, seat: int, cards: int, wanted: tuple[str, ...] = ()) -> int:
    """With `wanted`, only cards that are of all those types and tags."""
    side = world.state.sides[seat]
    if wanted:
        known = world.undrawn if world.undrawn is not None and FACE_DOWN in side.deck else side.deck
        found = [index for index, id in enumerate(known) if {*wanted} <= {*world.book.causes.get(id, ())}][
            : max(0, cards)
        ]
        drawn = tuple([side.deck[index] for index in found if index < len(side.deck)])
        side.deck = tuple([id for index, id in enumerate(side.deck) if index not in found])
    else:
        drawn, side.deck = side.deck[: max(0, cards)], side.deck[max(0, cards) :]
    if drawn:
        side.hand += drawn
        world.tell_of_side(Drew(seat, len(drawn)), seat)
        if "draw" in world.book.noticed and (hero := world.entity(seat)):
            world.announce("draw", hero, None, len(drawn))
    return len(drawn)


def add(
    world: DuelWorld, seat: int, card: str, into: Literal["hand", "deck", "top"] = "hand", free: bool = False
) -> int:
    side = world.state.sides[seat]
    if card not in world.book.cards or len(side.hand) + len(side.deck) >= MOST_CARDS:
        return 0
    if into == "hand":
        side.hand, side.gifts = (*side.hand, card), (*side.gifts, card) if free else side.gifts
        world.tell_of_side(Drew(seat, 1), seat)
    else:
        _bury(world, side, card, on_top=into == "top")
    return 1


def mulligan(world: DuelWorld, seat: int, places: tuple[int, ...]) -> None:
    """The new cards are drawn before the old ones are shuffled in, so none comes straight back."""
    side = world.state.sides[seat]
    hand, drawn, side.deck = side.hand, iter(side.deck), side.deck[len(places) :]
    side.hand = tuple([next(drawn) if place in places else card for place, card in enumerate(hand)])
    for place in places:
        _bury(world, side, hand[place], on_top=False)
    world.tell_of_side(Redrew(seat, len(places)), seat)


def _bury(world: DuelWorld, side: Side, card: str, on_top: bool) -> None:
    # Where it lands is no more to be seen than the rest of the deck, so a preview does not ask.
    depth = 0 if on_top or world.roller else world.roll(len(side.deck) + 1)
    side.deck = (*side.deck[:depth], card, *side.deck[depth:])


def discard(world: DuelWorld, seat: int, cards: int, which: Literal["random", "oldest", "newest", "deck"]) -> int:
    side = world.state.sides[seat]
    cards = max(0, min(cards, len(side.deck if which == "deck" else side.hand)))
    for _ in range(cards):
        if which == "deck":
            side.discard, side.deck = (*side.discard, side.deck[0]), side.deck[1:]
        else:
            spend(side, side.hand[world.roll(len(side.hand)) if which == "random" else -(which == "newest")])
    if cards:
        world.tell_of_side(Discarded(seat, cards), seat)
    return cards


def spend(side: Side, card: str) -> None:
    side.hand, side.gifts, side.discard = _without(side.hand, card), _without(side.gifts, card), (*side.discard, card)


def gain_mana(world: DuelWorld, seat: int, mana: int) -> int:
    side = world.state.sides[seat]
    if (mana := min(mana, MOST_MANA - side.mana)) <= 0:
        return 0
    side.mana += mana
    world.tell_of_side(ManaGained(seat, mana), seat)
    return mana


def spend_mana(world: DuelWorld, seat: int) -> int:
    side = world.state.sides[seat]
    spent, side.mana = side.mana, 0
    return spent


def _without(cards: tuple[str, ...], id: str) -> tuple[str, ...]:
    index = cards.index(id) if id in cards else len(cards)
    return cards[:index] + cards[index + 1 :]
