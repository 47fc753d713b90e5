"""The floor against which other bots and the content are measured."""

from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.duel.actions import Undo
from shrinehold.duel.view import DuelView


class RandomDuellist:
    """Any legal action is as likely as any other, but it takes none back."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice.seeded(seed, "random bot")

    def choose(self, view: DuelView) -> Action:
        return self.dice.pick([action for action in view.legal if not isinstance(action, Undo)])
