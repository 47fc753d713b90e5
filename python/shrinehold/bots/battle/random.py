"""The floor against which other bots and the content are measured."""

from itertools import groupby

from shrinehold.battle.run.view import RunView
from shrinehold.battle.view import BattleView
from shrinehold.bots.rolling import RollingBot
from shrinehold.core.game import Action


class RandomBot(RollingBot):
    """Picks a sort of action, and then any action of that sort, so that its many moves don't crowd out its attacks."""

    def choose(self, view: BattleView | RunView) -> Action:
        sorts = [list(sort) for _, sort in groupby(view.options(), type)]
        return self.dice.pick(self.dice.pick(sorts))
