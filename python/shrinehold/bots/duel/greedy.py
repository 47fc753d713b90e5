"""A bot that tries each action on its own view, and takes the one that leaves it best off."""

from collections.abc import Generator

from shrinehold.bots.duel.duellist import Duellist
from shrinehold.bots.duel.judgement import judge
from shrinehold.core.game import Action
from shrinehold.duel import automates, legality
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play, Undo
from shrinehold.duel.arena import Arena
from shrinehold.duel.playing import perform
from shrinehold.duel.state import Entity
from shrinehold.duel.view import DuelView

WORTH_DOING = 0.01
MOST_TRIED = 300  # Of a crowded board's actions, so that it answers quickly on any.
MOST_BLOWS = 4
UNLOCKED_MANA = 0.6  # For each mana of a card that more mana would let it play.


class GreedyDuellist(Duellist):
    """It counts the blows that an action opens up, and what its Automates then do. It looks no further."""

    def choose(self, view: DuelView) -> Action:
        thought = self.ponder(view)
        while True:
            try:
                next(thought)
            except StopIteration as end:
                action: Action = end.value
                return action

    def ponder(self, view: DuelView) -> Generator[None, None, Action]:
        best: Action = EndTurn()
        bar = _at_turn_end(view.arena, view.seat) + WORTH_DOING
        actions = [action for action in self.dice.shuffled(view.legal) if not isinstance(action, EndTurn | Undo)]
        for action in sorted(actions, key=lambda each: not isinstance(each, Attack))[:MOST_TRIED]:
            if (score := _try(view, action)) > bar:
                best, bar = action, score + 1e-9
            yield
        return best


def _try(view: DuelView, action: Action) -> float:
    arena, seat = view.arena.copy(quiet=True), view.seat
    perform(arena, action)
    score = _at_turn_end(arena, seat)
    if (striker := _readied(arena, action)) and not arena.state.outcome:
        # A blow that could be struck now counts for a little more than the same blow later.
        score = max([score, *(_pummel(arena, blow, seat) - 0.02 for blow in legality.attacks_of(arena, striker))])
    if (mana := arena.state.sides[seat].mana) > view.own.mana:
        prices = [price for price in map(view.price, view.own.hand) if view.own.mana < price <= mana]
        score += UNLOCKED_MANA * (1 + mana - view.own.mana) * bool(prices)
    return score


def _readied(arena: Arena, action: Action) -> Entity | None:
    """Whoever the action has brought, moved or strengthened."""
    seat = arena.state.seat
    if isinstance(action, Move | Attack | Activate):
        return arena.entity(action.entity)
    if isinstance(action, Play):
        entity = arena.standing.get(action.cell) if action.cell else None
        return entity if entity and entity.seat == seat and not entity.automate else arena.entity(seat)
    return None


def _pummel(arena: Arena, blow: Attack, seat: int) -> float:
    """The best that comes of striking that blow once or more."""
    arena = arena.copy(quiet=True)
    scores: list[float] = []
    while len(scores) < MOST_BLOWS and not (scores and legality.refusal(arena, blow)):
        perform(arena, blow)
        scores.append(_at_turn_end(arena, seat))
    return max(scores)


def _at_turn_end(arena: Arena, seat: int) -> float:
    if any(entity.automate and entity.seat == seat for entity in arena.state.entities):
        arena = arena.copy(quiet=True)
        automates.act(arena, seat)
    return judge(arena, seat)
