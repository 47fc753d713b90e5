"""The floor against which other bots and the content are measured."""

from itertools import groupby

import msgspec

from shrinehold.battle.run.view import RunView
from shrinehold.battle.view import BattleView
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action


class RandomBot:
    """Picks a sort of action, and then any action of that sort, so that its many moves don't crowd out its attacks."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice.seeded(seed, "random bot")

    def choose(self, view: BattleView | RunView) -> Action:
        sorts = [list(sort) for _, sort in groupby(view.options(), type)]
        return self.dice.pick(self.dice.pick(sorts))

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self.dice)

    def recall(self, memory: bytes) -> None:
        self.dice = msgspec.msgpack.decode(memory, type=Dice)
