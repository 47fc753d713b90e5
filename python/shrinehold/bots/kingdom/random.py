"""The floor against which other bots and the content are measured."""

import msgspec

from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.kingdom.play.orders import SORTS
from shrinehold.kingdom.views.view import KingdomView


class RandomRuler:
    """Picks a sort of action, and then any of that sort, so that its many postings don't crowd out its attacks."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice.seeded(seed, "random ruler")

    def choose(self, view: KingdomView) -> Action:
        sorts = self._dice.shuffled(SORTS[view.state.phase])
        return self._dice.pick(next(actions for actions in map(view.legal, sorts) if actions))

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self._dice)

    def recall(self, memory: bytes) -> None:
        self._dice = msgspec.msgpack.decode(memory, type=Dice)
