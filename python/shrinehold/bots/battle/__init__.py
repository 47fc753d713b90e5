"""The bots of a battle."""

from collections.abc import Callable
from typing import Any

from shrinehold.bots.battle.greedy import BlindToGround, BlindToReactions, GreedyBot
from shrinehold.bots.battle.lookahead import LookaheadBot
from shrinehold.bots.battle.random import RandomBot
from shrinehold.core import Bot

BOTS: dict[str, Callable[[int], Bot[Any]]] = {"random": RandomBot, "greedy": GreedyBot, "lookahead": LookaheadBot}
# Greedy bots that each overlook one rule, by that rule's name. What they lose shows what the rule is worth.
BLIND: dict[str, Callable[[int], Bot[Any]]] = {"reactions": BlindToReactions, "ground": BlindToGround}
