"""What a player's runs in one mode add up to: the records, how far the ladder is open, and what is still locked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from shrinehold.career.history import Run
from shrinehold.career.milestones import Milestone
from shrinehold.content.ladder import Rung, top
from shrinehold.content.library import Content
from shrinehold.core.mode import all_modes


class News(NamedTuple):
    """What one run has brought."""

    beaten: int | None  # The best score before it, if it has set a record.
    level: int | None  # The level of the ladder that it has opened.
    reached: list[Milestone]


@dataclass(frozen=True)
class Records:
    content: Content
    mode: str
    runs: Sequence[Run]
    all_open: bool = False

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.runs)

    @property
    def best_score(self) -> int:
        return max((each.score for each in self.runs), default=0)

    @property
    def longest_streak(self) -> int:
        return max((len(list(row)) for won, row in groupby(each.won for each in self.runs) if won), default=0)

    @property
    def highest_won(self) -> int:
        """The level of the ladder."""
        return max((each.ladder for each in self.runs if each.won), default=0)

    @property
    def rungs(self) -> dict[str, Rung]:
        kind = all_modes()[self.mode].kinds.get(f"{self.mode}_ladder")
        return dict(self.content.of(kind)) if kind else {}

    @property
    def open_level(self) -> int:
        """A win opens the level above its own."""
        highest = top(self.rungs)
        return highest if self.all_open else min(highest, self.highest_won + 1 if self.wins else 0)

    @property
    def milestones(self) -> list[Milestone]:
        """The nearest first."""
        own = (each for each in self.content.of(Milestone).values() if each.mode == self.mode)
        return sorted(own, key=lambda each: (each.needs.ladder, each.needs.wins, each.needs.score, each.needs.runs))

    @property
    def locked(self) -> tuple[str, ...]:
        """What two milestones open comes with the first that is reached."""
        if self.all_open:
            return ()
        opened = {id for each in self.milestones if self.has_reached(each) for id in each.opens}
        return tuple(sorted({id for each in self.milestones for id in each.opens} - opened))

    def has_reached(self, milestone: Milestone) -> bool:
        return self.progress(milestone) == 1

    def progress(self, milestone: Milestone) -> float:
        """From 0 to 1."""
        done, needed = self.furthest_need(milestone)
        return done / needed

    def furthest_need(self, milestone: Milestone) -> tuple[int, int]:
        """How much of it is done, and how much is needed."""
        needs = milestone.needs
        pairs = zip(
            (len(self.runs), self.wins, self.best_score, self.highest_won),
            (needs.runs, needs.wins, needs.score, needs.ladder),
            strict=True,
        )
        stated = [(min(done, needed), needed) for done, needed in pairs if needed]
        return min(stated, key=lambda pair: pair[0] / pair[1], default=(1, 1))

    def best_of_day(self, date: str) -> int | None:
        return max((each.score for each in self.runs if each.daily == date), default=None)

    def news_of(self, run: Run) -> News:
        """Whether or not it is among the runs yet."""
        earlier = next((place for place, each in enumerate(self.runs) if each.hash == run.hash), len(self.runs))
        before = Records(self.content, self.mode, self.runs[:earlier], self.all_open)
        after = Records(self.content, self.mode, [*before.runs, run], self.all_open)
        return News(
            beaten=before.best_score if before.runs and run.score > before.best_score else None,
            level=after.open_level if after.open_level > before.open_level else None,
            reached=[each for each in self.milestones if after.has_reached(each) and not before.has_reached(each)],
        )
