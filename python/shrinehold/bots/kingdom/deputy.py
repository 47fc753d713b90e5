"""Auto-resolving: a bot plays the player's seat in an encounter, by the real rules."""

from collections.abc import Iterator
from typing import Any

from shrinehold.battle.game import Battle
from shrinehold.bots.kingdom.staff import CAPTAINS
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.core.game import Game
from shrinehold.core.match import GLANCE_EVERY, Match
from shrinehold.kingdom.actions import Delegate
from shrinehold.siege.game import Siege

DEPUTY = "greedy"
USUAL_DUEL = 150  # Actions.


def auto_resolve(outer: Match[Any]) -> Iterator[float]:
    """Plays the campaign's encounter from where it stands to its end, and yields its progress after each move.

    Its moves are recorded like the player's, so a replay needs no bot. It may be dropped at any point.
    """
    match = EncounterMatch(outer)
    if not match.finished and Delegate() in outer.game.legal():
        outer.apply(Delegate())
    game, first, progress = match.game, len(outer.moves), 0.0
    deputy = CAPTAINS[game.setup.mode][DEPUTY](game.setup.seed)
    while not match.finished:
        if getattr(game, "seat", 0):
            yield from (progress for _ in match.ponder())
            match.step(1)
        else:
            if game.running:
                match.step(GLANCE_EVERY)
            if not game.over and (action := deputy.choose(game.view())):
                match.apply(action)
        progress = 1.0 if game.over else max(progress, _progress(game, len(outer.moves) - first))
        yield progress


def _progress(game: Game[Any], moves: int) -> float:
    if isinstance(game, Battle):
        world = game.world
        sides = [[each for each in world.state.units if each.side == side] for side in (0, 1)]
        shares = [
            sum(each.health for each in side) / sum(world.kits[each.id].health for each in side)
            for side in sides
            if side
        ]
        return 1 - min(shares)
    if isinstance(game, Siege):
        return (game.view().day - 1) / (game.setup.days or 1)
    return moves / (moves + USUAL_DUEL / 2)
