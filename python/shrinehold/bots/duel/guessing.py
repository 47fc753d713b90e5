"""Fills in what a seat cannot see with something that could be true."""

from shrinehold.core.dice import Dice
from shrinehold.duel import tiles
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import listed
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.state import FACE_DOWN
from shrinehold.duel.summoning import embody
from shrinehold.duel.view import DuelView

UNSEEN_HAND = 3


def guess(view: DuelView, arena: Arena, dice: Dice) -> Arena:
    """A copy of that arena, which is the view's own or has come of it. The rival is dealt from its starter deck."""
    state = arena.state.copy()
    own, other = state.sides[view.seat], state.sides[1 - view.seat]
    undrawn = dice.shuffled(view.undrawn)
    own.hand = tuple(undrawn.pop() if id == FACE_DOWN and undrawn else id for id in own.hand)
    own.deck = tuple(undrawn)

    rival = view.content.of(Hero)[other.hero]
    unplayed = list(rival.deck)
    for entity in view.arena.enemies(view.seat):
        for id in (entity.card, entity.arms):
            if id in unplayed:
                unplayed.remove(id)
    dealt, in_hand = tuple(dice.shuffled(unplayed)), len(other.hand) if view.sees_other else UNSEEN_HAND
    other.hand, other.deck = dealt[:in_hand], dealt[in_hand:][: len(other.deck)]

    if dark := arena.lie[tiles.UNSEEN]:
        state.tiles = tuple("default" if tile == "unseen" else tile for tile in state.tiles)
        if arena.entity(1 - view.seat) is None and not state.outcome and (cells := listed(dark & arena.free_cells())):
            state.entities.append(embody(rival, 1 - view.seat, dice.pick(cells)))
    return Arena(arena.book, state, quiet=True, lie=arena.lie)
