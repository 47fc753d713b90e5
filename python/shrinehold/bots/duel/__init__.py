"""Bots for the duel. They are given a view, and so know only what their player may."""

from collections.abc import Callable
from typing import Any

from shrinehold.bots.duel.greedy import BlindToFacing, GreedyDuellist, Rusher
from shrinehold.bots.duel.lookahead import LookaheadDuellist
from shrinehold.bots.duel.random import RandomDuellist
from shrinehold.core import Bot

BOTS: dict[str, Callable[[int], Bot[Any]]] = {
    "random": RandomDuellist,
    "greedy": GreedyDuellist,
    "lookahead": LookaheadDuellist,
}
# Greedy bots that each overlook one rule, by that rule's name. What they lose shows what the rule is worth.
BLIND: dict[str, Callable[[int], Bot[Any]]] = {"facing": BlindToFacing}
# Bots that stick to one plan, for the table of balance.
PLANS: dict[str, Callable[[int], Bot[Any]]] = {"rush": Rusher}
