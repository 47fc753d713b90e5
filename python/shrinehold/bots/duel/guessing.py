"""Fills in what a seat cannot see with something that could be true."""

from shrinehold.core.dice import Dice
from shrinehold.duel.board.cellsets import listed
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.definitions.terms import UNSEEN
from shrinehold.duel.play.aiming import DARK
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.state import FACE_DOWN
from shrinehold.duel.view import DuelView
from shrinehold.duel.world import DuelWorld

UNSEEN_HAND = 3


def guess(view: DuelView, world: DuelWorld, dice: Dice) -> DuelWorld:
    """A copy of that world, which is the view's own or has come of it. The rival is dealt from its starter deck."""
    state = world.state.copy()
    own, other = state.sides[view.seat], state.sides[1 - view.seat]
    undrawn = dice.shuffled(view.undrawn)
    own.hand = tuple(undrawn.pop() if id == FACE_DOWN and undrawn else id for id in own.hand)
    own.deck, state.dice = tuple(undrawn), dice.state

    rival = view.content.of(Hero)[other.hero]
    unplayed = list(rival.deck)
    for entity in view.world.enemies(view.seat):
        for id in (entity.card, entity.arms):
            if id in unplayed:
                unplayed.remove(id)
    dealt, in_hand = tuple(dice.shuffled(unplayed)), len(other.hand) if view.sees_other else UNSEEN_HAND
    other.hand, other.deck = dealt[:in_hand], dealt[in_hand:][: len(other.deck)]

    if dark := world.tiled[DARK]:
        state.tiles = tuple(world.book.rules.plain_tile if tile == UNSEEN else tile for tile in state.tiles)
        if world.entity(1 - view.seat) is None and not state.outcome and (cells := listed(dark & world.free_cells())):
            state.entities.append(embody(rival, 1 - view.seat, dice.pick(cells)))
    return DuelWorld(world.book, state, quiet=True, like=None if dark else world)
