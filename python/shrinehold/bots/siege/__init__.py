"""The bots that play a siege."""

from collections.abc import Callable
from functools import partial
from typing import Any

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.lookahead import LookaheadBot
from shrinehold.bots.siege.random import RandomBot
from shrinehold.bots.siege.styles import ARMOUR_BLIND, ROAD_BLIND
from shrinehold.core import Bot

BOTS: dict[str, Callable[[int], Bot[Any]]] = {"random": RandomBot, "greedy": GreedyBot, "lookahead": LookaheadBot}
# Greedy bots that each overlook one rule, by that rule's name. What they lose shows what the rule is worth.
BLIND: dict[str, Callable[[int], Bot[Any]]] = {
    "armour": partial(GreedyBot, style=ARMOUR_BLIND),
    "road shaping": partial(GreedyBot, style=ROAD_BLIND),
}
