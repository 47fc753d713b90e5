"""The bots of a kingdom. Each rules the realm itself, and has a mode's own bot play its encounters."""

from collections.abc import Callable
from typing import Any

from shrinehold.bots.kingdom.greedy import GreedyRuler
from shrinehold.bots.kingdom.lookahead import LookaheadRuler
from shrinehold.bots.kingdom.random import RandomRuler
from shrinehold.bots.kingdom.staff import Staff
from shrinehold.bots.kingdom.styles import WARLORD
from shrinehold.core import Bot

BOTS: dict[str, Callable[[int], Bot[Any]]] = {
    "random": lambda seed: Staff(seed, RandomRuler(seed), "random"),
    "greedy": lambda seed: Staff(seed, GreedyRuler(), "greedy"),
    "lookahead": lambda seed: Staff(seed, LookaheadRuler(seed), "greedy"),
}
BLIND: dict[str, Callable[[int], Bot[Any]]] = {"buildings": lambda seed: Staff(seed, GreedyRuler(WARLORD), "greedy")}
