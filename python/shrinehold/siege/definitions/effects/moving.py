"""Verbs that change how enemies get along the road."""

from typing import Annotated, Any

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Worked
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge
from shrinehold.siege.combat import foes
from shrinehold.siege.definitions.effects.base import OnEnemies, Seconds, SiegeContext
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.state import Foe

Cells = Annotated[Annotated[int, Meta(ge=1, le=12)] | Worked[SiegeSelector], Meta(description="How far.")]


class Slow(OnEnemies, frozen=True, kw_only=True, tag="slow"):
    """Short for applying `slowed`, with a stack for each percent. Of several slows only the strongest counts."""

    status = "slowed"

    percent: Annotated[
        Annotated[int, Meta(ge=1, le=90)] | Worked[SiegeSelector],
        Meta(description="How much of their speed they lose."),
    ] = 50
    seconds: Seconds = 2

    @property
    def measured(self) -> "Amount[Any]":
        return self.percent

    def touch(self, context: SiegeContext, it: Any) -> int:
        return context.world.give(it, self.status, context.measure, self.seconds, context.doer)

    def benefit(self, judge: Judge) -> float:
        return judge.status(self.status, judge.amount(self.percent), self.seconds)

    def brief(self, voice: Voice) -> Text:
        percent = amounts.words(self.percent, voice)
        if self.everywhere:
            return phrase("[slows] all enemies {percent}%", percent=percent)
        return phrase("[slows] {percent}%", percent=percent)

    def phrase(self, voice: Voice) -> Text:
        by, seconds = amounts.measure(self.percent, voice, phrase("percent"), f"{self.percent}%"), self.seconds
        if whom := self.named(voice):
            return phrase("[slows] {whom} by {percent} for {seconds} s", whom=whom, percent=by, seconds=seconds)
        return phrase("[slows] by {percent} for {seconds} s", percent=by, seconds=seconds)


class Push(OnEnemies, frozen=True, kw_only=True, tag="push"):
    """Throws enemies back along the road."""

    cells: Cells = 2

    @property
    def measured(self) -> "Amount[Any]":
        return self.cells

    def touch(self, context: SiegeContext, it: Any) -> int:
        world = context.world
        movable = isinstance(it, Foe) and world.may(it, "be_moved", context.doer, context.cause)
        return foes.push(world, it, context.measure) if movable else 0

    def benefit(self, judge: Judge) -> float:
        return -0.25 * judge.amount(self.cells)

    def brief(self, voice: Voice) -> Text:
        return phrase("[pushes] back {cells}", cells=_cells(self.cells, voice))

    def phrase(self, voice: Voice) -> Text:
        if whom := self.named(voice):
            return phrase("[pushes] {whom} back {cells}", whom=whom, cells=_cells(self.cells, voice))
        return phrase("[pushes] back {cells}", cells=_cells(self.cells, voice))


class Advance(OnEnemies, frozen=True, kw_only=True, tag="advance"):
    """Makes enemies leap forward along the road, but never into the shrine."""

    cells: Cells = 2

    @property
    def measured(self) -> "Amount[Any]":
        return self.cells

    def touch(self, context: SiegeContext, it: Any) -> int:
        return foes.advance(context.world, it, context.measure) if isinstance(it, Foe) else 0

    def benefit(self, judge: Judge) -> float:
        return 0.25 * judge.amount(self.cells)

    def phrase(self, voice: Voice) -> Text:
        cells = _cells(self.cells, voice)
        if self.is_own(voice):
            return self.own(phrase("leap {cells} forward", cells=cells), voice)
        return phrase("move {whom} {cells} forward", whom=self.named(voice) or self.whom(voice), cells=cells)


def _cells(cells: "Amount[Any]", voice: Voice) -> Text:
    fixed = plural("{n} cell", "{n} cells", cells) if isinstance(cells, int) else None
    return amounts.measure(cells, voice, phrase("cells"), fixed)
