"""Takes the plan that gains most at once, with no thought for the turns to come."""

from shrinehold.battle.view import BattleView
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle.intent import Intending
from shrinehold.bots.battle.plans import Planner
from shrinehold.core.game import Action


class GreedyBot(Intending):
    def __init__(self, seed: int) -> None:
        super().__init__()

    def choose(self, view: BattleView) -> Action:
        if view.state.phase != "turn":
            return view.options()[0]
        return self._intended(view) or self._intend(view, Planner(self._imagine(view)).best().actions)

    def _imagine(self, view: BattleView) -> BattleWorld:
        return view.imagine()


class BlindToReactions(GreedyBot):
    """Plans as if nobody had a reaction."""

    def _imagine(self, view: BattleView) -> BattleWorld:
        world = view.imagine()
        for unit in world.state.units:
            unit.charged = False
        return world
