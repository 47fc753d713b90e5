"""The one place where what a player may not see is taken out: the dark, the other's hand, the decks and the dice."""

from collections.abc import Iterable
from functools import lru_cache

from shrinehold.core.game import Event
from shrinehold.duel.board.compass import grid_of
from shrinehold.duel.definitions.terms import UNSEEN
from shrinehold.duel.events import News
from shrinehold.duel.state import FACE_DOWN, Before, Loss, Side
from shrinehold.duel.world import DuelWorld

BACK = (FACE_DOWN,)


def seen_by(world: DuelWorld, seat: int) -> DuelWorld:
    """A copy that holds only what that seat knows. The rules run on it as on the real one, and so give previews."""
    state = world.state.copy()
    own, other, state.dice = state.sides[seat], state.sides[1 - seat], 0
    own.deck, other.deck = BACK * len(own.deck), BACK * len(other.deck)
    other.hand, other.gifts = BACK * len(other.hand), ()
    other.discard = BACK * len(other.discard)  # Some of it may have been played in the dark.
    if not state.outcome:
        own.hurt_in = other.hurt_in = 0  # It may have happened in the dark.
        own.lost, other.lost = _seen(own.lost, seat), _seen(other.lost, seat)
    if state.seat != seat:
        state.undo, state.deeds = (), 0
    if world.blind(seat):
        cells, lit = grid_of(state.size).cells, world.lit(seat)
        state.tiles = tuple([tile if cell in lit else UNSEEN for cell, tile in zip(cells, state.tiles, strict=True)])
        state.entities = [entity for entity in state.entities if entity.cell in lit]
        state.marks = tuple(mark for mark in state.marks if mark.cell in lit)
        state.tallies = world.tallies_known([entity.id for entity in state.entities], seat)
        state.undo = tuple(Before(each.entity) for each in state.undo)
        if not world.sees_side(seat, 1 - seat):
            other = Side(hero=other.hero, blind=other.blind, relics=other.relics)
            state.sides = (other, own) if seat else (own, other)
        other.summoned = max((each.id // 2 for each in state.entities if each.id & 1 != seat), default=0)
    return world.shown_as(state)


@lru_cache(maxsize=64)
def _seen(lost: tuple[Loss, ...], seat: int) -> tuple[Loss, ...]:
    return tuple([Loss(each.card, each.round, (True, True)) for each in lost if each.seen[seat]])


def witnessed(news: Iterable[Event], seat: int) -> list[Event]:
    """Of what an action brought about, what that seat saw."""
    return [each.what for each in news if isinstance(each, News) and each.seen[seat]]
