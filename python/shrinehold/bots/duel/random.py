"""The floor against which other bots and the content are measured."""

from shrinehold.bots.duel.duellist import Duellist
from shrinehold.core.game import Action
from shrinehold.duel.actions import Undo
from shrinehold.duel.view import DuelView


class RandomDuellist(Duellist):
    """Any legal action is as likely as any other, but it takes none back."""

    def choose(self, view: DuelView) -> Action:
        while isinstance(action := self.mind.dice.pick(view.legal), Undo):
            pass
        return action
