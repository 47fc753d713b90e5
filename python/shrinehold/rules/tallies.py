"""What has happened so far, for conditions that ask and for triggers with a limit."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from shrinehold.rules.stats import Stats
from shrinehold.rules.things import T

Tallies = dict[str, int]
"""How often triggers with a limit have fired, and moments have happened. It is replaced, and never changed."""

SPANS = ("turn", "game")


class Tallying(Stats[T]):
    __slots__ = ()

    state: Any  # The mode's own. It has `tallies`.

    @property
    def tallies(self) -> Tallies:
        tallies: Tallies = self.state.tallies
        return tallies

    def happened(self, moment: str, thing: T, during: str | None) -> int:
        return self.tallies.get(f"{during or 'turn'} {moment} {thing.id}", 0)

    def happened_among(self, moment: str, who: str, doer: T, during: str | None) -> int:
        """To any of a group, living or dead."""
        groups = _whose(doer.id, self.side(doer))[1:]
        every, own = (self.tallies.get(f"{during or 'turn'} {moment} {each}", 0) for each in groups)
        itself = self.happened(moment, doer, during)
        counts = {"allies": own, "friends": own - itself, "enemies": every - own, "others": every - itself}
        return max(0, counts.get(who, every))

    def new_turn(self) -> None:
        """Forgets what is counted by the turn, or by whatever the dialect's `period` is."""
        if self.tallies:
            self.state.tallies = {key: count for key, count in self.tallies.items() if not key.startswith("turn")}

    def tallies_known(self, ids: Collection[int], side: int) -> Tallies:
        """For a view that shows only those things, and only that side's own doings."""
        known = {f"side {side}", *map(str, ids), *(f"{id} turns" for id in ids)}
        return {key: count for key, count in self.tallies.items() if key.split(" ", 2)[2] in known}

    def remember(self, moment: str, thing: T) -> None:
        self.count(*_keys(moment, thing.id, self.side(thing)))

    def count(self, *keys: str) -> None:
        tallies = self.tallies
        self.state.tallies = tallies | {key: tallies.get(key, 0) + 1 for key in keys}


def _whose(id: int, side: int) -> tuple[object, ...]:
    return id, "all", f"side {side}"


@lru_cache(maxsize=256)
def _keys(moment: str, id: int, side: int) -> list[str]:
    return [f"{during} {moment} {whose}" for during in SPANS for whose in _whose(id, side)]
