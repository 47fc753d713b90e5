"""The odds of what an action may do, found without rolling the game's dice."""

import heapq
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

R = TypeVar("R")

MOST_OUTCOMES = 32


class Roller:
    """Stands in for the dice. It makes the choices that it is given, and after those always the likeliest."""

    def __init__(self, choices: Sequence[int] = ()) -> None:
        self.given = choices
        self.made: list[tuple[int, Sequence[int]]] = []

    def choose(self, weights: Sequence[int]) -> int:
        at = len(self.made)
        choice = self.given[at] if at < len(self.given) else weights.index(max(weights))
        self.made.append((choice, weights))
        return choice


class Branch(NamedTuple, Generic[R]):
    odds: float  # From 0 to 1.
    result: R


def branches(attempt: Callable[[Roller], R], most: int = MOST_OUTCOMES) -> list[Branch[R]]:
    """Each way in which the dice can fall, likeliest first. With more than `most`, the odds add up to less than 1.

    `attempt` does the action to a fresh copy of the game whose `roller` is the one that it is given.
    """
    found: list[Branch[R]] = []
    waiting: list[tuple[float, tuple[int, ...]]] = [(-1.0, ())]
    while waiting and len(found) < most:
        roller = Roller(heapq.heappop(waiting)[1])
        result, odds = attempt(roller), 1.0
        for at, (choice, weights) in enumerate(roller.made):
            total = sum(weights)
            if at >= len(roller.given):
                before = tuple(each for each, _ in roller.made[:at])
                for other in (each for each in range(min(most, len(weights))) if each != choice):
                    heapq.heappush(waiting, (-odds * weights[other] / total, (*before, other)))
            odds *= weights[choice] / total
        found.append(Branch(odds, result))
    return sorted(found, key=lambda each: -each.odds)


def merged(found: Sequence[Branch[R]], key: Callable[[R], object]) -> list[Branch[R]]:
    """Branches that come to the same are one, likeliest first."""
    by_key: dict[object, Branch[R]] = {}
    for odds, result in found:
        before = by_key.get(same := key(result), Branch(0.0, result))
        by_key[same] = Branch(before.odds + odds, before.result)
    return sorted(by_key.values(), key=lambda each: -each.odds)
