"""The bots that play a siege."""

from collections.abc import Callable
from typing import Any

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.random import RandomBot
from shrinehold.core import Bot

BOTS: dict[str, Callable[[int], Bot[Any]]] = {"random": RandomBot, "greedy": GreedyBot}
# Greedy bots that each overlook one rule, by that rule's name. What they lose shows what the rule is worth.
BLIND: dict[str, Callable[[int], Bot[Any]]] = {}
