"""A trial: pairs of games on the same seeds, one with it and one without, until the verdict is clear."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from shrinehold_tools.lab.intervals import DOUBT, Interval, difference, rate
from shrinehold_tools.simulation.games import Played

Role = Literal["card", "side", "foe", "rule", "whole"]
"""A side is a hero or a class. A rule is any other definition."""
Verdict = Literal["overpowered", "useless", "too easy", "too hard", "fair", "no room to tell", "too few games to tell"]
UNDECIDED: Verdict = "too few games to tell"
NO_ROOM: Verdict = "no room to tell"
WHOLE_MOD = "(all changes)"
FEWEST_PAIRS = 25
# Even a card that does nothing gets played now and then, by a bot that has nothing else left.
SELDOM = 0.1
# How near to all games or none a win rate must lie to hide an effect: the threshold, but within these bounds.
LEAST_ROOM, MOST_ROOM = 0.1, 0.25


class Trial(Struct):
    card: str
    pairs: int
    won_with: int
    won_without: int
    effect: Interval  # On the win rate.
    offered: int
    taken: int
    pick_rate: Interval
    threshold: float
    role: Role = "card"

    @property
    def never_taken(self) -> bool:
        return self.role == "card" and self.pick_rate.high < SELDOM

    @property
    def pinned(self) -> Literal["ceiling", "floor"] | None:
        """Where both arms win nearly all games or none, a large effect looks like none."""
        room = self.pairs * min(max(self.threshold, LEAST_ROOM), MOST_ROOM)
        if min(self.won_with, self.won_without) >= self.pairs - room:
            return "ceiling"
        return "floor" if max(self.won_with, self.won_without) <= room else None

    @property
    def verdict(self) -> Verdict:
        """Each verdict needs the whole interval on its side."""
        chosen = self.role in ("card", "side")
        if self.effect.low > self.threshold:
            return "overpowered" if chosen else "too easy"
        if self.never_taken or self.effect.high < -self.threshold:
            return "useless" if chosen else "too hard"
        if self.effect.low < -self.threshold or self.threshold < self.effect.high or self.pick_rate.value < SELDOM:
            return UNDECIDED
        return NO_ROOM if self.pinned else "fair"

    @property
    def flagged(self) -> bool:
        return self.verdict not in ("fair", NO_ROOM, UNDECIDED)

    @property
    def pairs_needed(self) -> int | None:
        """Roughly, if the effect is what it now seems. None if it lies too near the threshold ever to tell."""
        # A few games say little of the effect, and most cards have a small one.
        margin = abs(abs(self.effect.value) - self.threshold) if self.pairs >= 2 * FEWEST_PAIRS else self.threshold
        if margin < 0.01 or not self.pairs:
            return None
        needed = self.pairs * ((self.effect.high - self.effect.low) / 2 / margin) ** 2
        return 100 * ceil(max(needed, 2 * self.pairs) / 100)


def looks(most_pairs: int, cards: int) -> Iterator[tuple[int, float]]:
    """After how many pairs to look at the results, and with how much doubt.

    Every look at every card is a chance to be wrong, so they share the doubt: half for the last look, and half for
    the early ones, which stop a clear case in a fraction of the time.
    """
    early = [pairs for halvings in range(20, 0, -1) if (pairs := most_pairs >> halvings) >= FEWEST_PAIRS]
    for pairs in early:
        yield pairs, DOUBT / cards / 2 / len(early)
    yield most_pairs, DOUBT / cards / (2 if early else 1)


def judge(
    card: str, pairs: Sequence[tuple[Played, Played]], threshold: float, doubt: float, role: Role = "card"
) -> Trial:
    wins = [(with_it.won(), without.won()) for with_it, without in pairs]
    if role == "card":
        offered = sum(card in with_it.picks[0].offered for with_it, _ in pairs)
        taken = sum(card in with_it.picks[0].taken for with_it, _ in pairs)
    else:
        offered = taken = sum(role != "foe" or any(card in each.picks[0].met for each in pair) for pair in pairs)
    return Trial(
        card=card,
        pairs=len(pairs),
        won_with=sum(won for won, _ in wins),
        won_without=sum(won for _, won in wins),
        effect=difference(wins.count((True, False)), wins.count((False, True)), len(pairs), doubt),
        offered=offered,
        taken=taken,
        pick_rate=rate(taken, offered if role == "card" else len(pairs), doubt),
        threshold=threshold,
        role=role,
    )
