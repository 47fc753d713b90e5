"""Bots that take whatever leaves them best off at once, and never ask what the rival will do about it."""

from collections.abc import Generator, Sequence

from shrinehold.bots.duel.duellist import Planner
from shrinehold.bots.duel.judgement import RUSH, Temper
from shrinehold.bots.duel.lookahead import LookaheadDuellist
from shrinehold.bots.duel.tactics import Tactician
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.gauntlet.view import GauntletView
from shrinehold.duel.view import DuelView


class GreedyDuellist(Planner):
    temper = Temper()

    def ponder(self, view: DuelView | GauntletView) -> Generator[None, None, Action]:
        """As the rival of a gauntlet's cunning stage, it lets the bot that looks ahead play in its place."""
        if not (isinstance(view, GauntletView) and view.seat and view.road[view.stage].cunning):
            return (yield from super().ponder(view))
        stand_in = LookaheadDuellist(0)
        stand_in.mind = self.mind
        action = yield from stand_in.ponder(view)
        self.mind = stand_in.mind
        return action

    def plan(self, view: DuelView, dice: Dice) -> Generator[None, None, Sequence[Action]]:
        tactician = Tactician(view.world, self.temper, dice)
        yield from tactician.play()
        return tactician.actions


class Rusher(GreedyDuellist):
    """Throws all that it has at the rival hero, whatever that costs it. It shows whether a rush can be answered."""

    temper = RUSH


class BlindToFacing(Planner):
    """Greedy, but it cannot tell which way anyone looks: it guesses, never walks round and never turns."""

    def plan(self, view: DuelView, dice: Dice) -> Generator[None, None, Sequence[Action]]:
        tactician = Tactician(view.world, Temper(minds_facing=False), dice)
        for entity in tactician.world.enemies(view.seat):
            entity.facing = dice.pick(list(AHEAD))
        yield from tactician.play()
        return tactician.actions
