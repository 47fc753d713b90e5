"""Follows each heart through a run of events, so that a preview can point at the very ones that will go."""

from collections.abc import Iterable
from typing import NamedTuple

from shrinehold.core.game import Event
from shrinehold.duel.definitions.terms import Heart
from shrinehold.duel.events import HeartsChanged
from shrinehold.duel.hearts import Row


class Fate(NamedTuple):
    before: Heart | None  # It is yet to be gained.
    after: Heart | None  # It vanishes.

    @property
    def lost(self) -> bool:
        return self.before != self.after and self.after in (None, "empty")


def unchanged(row: Row) -> list[Fate]:
    return [Fate(heart, heart) for heart in row]


def fates(events: Iterable[Event]) -> dict[int, list[Fate]]:
    """By the id of each entity whose hearts change."""
    rows: dict[int, list[Fate]] = {}
    for event in events:
        if isinstance(event, HeartsChanged):
            rows[event.who.id] = _follow(rows.get(event.who.id) or unchanged(event.before), event)
    return {id: [fate for fate in row if fate != (None, None)] for id, row in rows.items()}


def _follow(row: list[Fate], event: HeartsChanged) -> list[Fate]:
    """Hearts keep their order, and of two alike it is the right one that vanishes."""
    left, followed = list(event.who.hearts), []
    shrinks = len(left) < len(event.before)
    for fate in row:
        stays = fate.after and left and (not shrinks or left[0] == fate.after or fate.after == "red")
        followed.append(Fate(fate.before, left.pop(0) if stays else None))
    return [*followed, *(Fate(None, heart) for heart in left)]
