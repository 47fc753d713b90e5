"""Bots that take whatever leaves them best off at once, and never ask what the rival will do about it."""

from collections.abc import Generator, Sequence

from shrinehold.bots.duel.duellist import Planner
from shrinehold.bots.duel.judgement import RUSH, Temper
from shrinehold.bots.duel.tactics import Tactician
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel.board.compass import AHEAD
from shrinehold.duel.view import DuelView


class GreedyDuellist(Planner):
    temper = Temper()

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
