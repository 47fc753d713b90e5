"""The floor against which other bots and the content are measured."""

from shrinehold.bots.duel.duellist import Duellist
from shrinehold.core.game import Action
from shrinehold.duel.actions import Concede, Undo
from shrinehold.duel.gauntlet.view import GauntletView
from shrinehold.duel.view import DuelView


class RandomDuellist(Duellist):
    """Any legal action is as likely as any other, but it takes none back and never gives up."""

    def choose(self, view: DuelView | GauntletView) -> Action:
        while isinstance(action := self.mind.dice.pick(view.legal), Undo | Concede):
            pass
        return action
