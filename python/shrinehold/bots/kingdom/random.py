"""The floor against which other bots and the content are measured."""

from shrinehold.bots.rolling import RollingBot
from shrinehold.core.game import Action
from shrinehold.kingdom.play.orders import SORTS
from shrinehold.kingdom.views.view import KingdomView


class RandomRuler(RollingBot):
    """Picks a sort of action, and then any of that sort, so that its many postings don't crowd out its attacks."""

    def choose(self, view: KingdomView) -> Action:
        sorts = self.dice.shuffled(SORTS[view.state.phase])
        return self.dice.pick(next(actions for actions in map(view.legal, sorts) if actions))
