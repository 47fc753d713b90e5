"""Searches all that can be done in one turn."""

from collections import deque

import msgspec

from shrinehold.duel.actions import Concede, EndTurn, Turn, Undo


def anything(game):
    """Turning on the spot multiplies the positions by four for each figure, and no puzzle needs it."""
    return [(action,) for action in game.legal() if not isinstance(action, Undo | Concede | Turn)]


def only_attacks(game):
    """What clicking one's own figure and then an enemy does, with the walk that this may bring; or ending the turn."""
    view = game.view()
    own = [each for each in view.state.entities if each.seat == 0]
    lines = (view.assault(attacker, target) for attacker in own for target in view.world.enemies(0))
    return [(EndTurn(),), *(line for line in lines if not view.preview(*line).refusal)]


def solve(start, options=anything):
    """The shortest win, or None if there is none."""
    edge, seen = deque([(start, ())]), set()
    while edge:
        game, so_far = edge.popleft()
        for line in options(game):
            after = game.copy()
            for action in line:
                after.apply(action)
            if after.outcome == "win":
                return (*so_far, *line)
            if not after.over and (position := _position(after)) not in seen:
                seen.add(position)
                edge.append((after, (*so_far, *line)))
    return None


def _position(game):
    state = game.world.state
    return msgspec.msgpack.encode(
        (state.entities, state.tiles, state.sides[0].hand, state.sides[0].mana, state.tallies)
    )
