"""The one place where what a player may not see is taken out: D24, the other's hand, and the order of the decks."""

from collections.abc import Iterable

from shrinehold.core.game import Event
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import grid_of
from shrinehold.duel.events import News
from shrinehold.duel.state import FACE_DOWN, Side

BACK = (FACE_DOWN,)


def seen_by(arena: Arena, seat: int) -> Arena:
    """A copy that holds only what that seat knows. The rules run on it as on the real one, and so give previews."""
    state = arena.state.copy()
    own, other = state.sides[seat], state.sides[1 - seat]
    own.deck, other.deck = BACK * len(own.deck), BACK * len(other.deck)
    other.hand, other.gifts = BACK * len(other.hand), ()
    other.discard = BACK * len(other.discard)  # Some of it may have been played in the dark.
    if not state.outcome:
        own.lost, other.lost, own.hurt_in, other.hurt_in = (), (), 0, 0  # It may have happened in the dark.
    if state.seat != seat:
        state.undo, state.deeds = (), 0
    if arena.blind(seat):
        cells, lit = grid_of(state.size).cells, arena.lit(seat)
        state.tiles = tuple([tile if cell in lit else "unseen" for cell, tile in zip(cells, state.tiles, strict=True)])
        state.entities = [entity for entity in state.entities if entity.cell in lit]
        state.marks = tuple(cell for cell in state.marks if cell in lit)
        if not arena.sees_side(seat, 1 - seat):
            other = Side(hero=other.hero, blind_until=other.blind_until)
            state.sides = (other, own) if seat else (own, other)
        other.summoned = max((each.id // 2 for each in state.entities if each.seat != seat), default=0)
    return arena.shown_as(state)


def witnessed(news: Iterable[Event], seat: int) -> list[Event]:
    """Of what an action brought about, what that seat saw."""
    return [each.what for each in news if isinstance(each, News) and each.seen[seat]]
