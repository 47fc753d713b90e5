"""All that changes in a gauntlet, but for the duel in progress."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.core.game import Outcome
from shrinehold.core.stored import Stored

Phase = Literal["draft", "rival", "fight", "fought", "card", "relic", "trim", "over"]
Count = Annotated[int, Meta(ge=0, le=10_000)]


class Run(Stored, kw_only=True):
    hero: str
    lives: Count
    phase: Phase = "draft"
    offers: tuple[str, ...] = ()  # The ids of cards, rivals or relics, as the phase says.
    picks: Count = 0  # Of the draft, so far.
    deck: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    rival: str | None = None  # Who is being fought.
    beaten: tuple[str, ...] = ()
    fights: Count = 0  # Won or lost.
    hearts_kept: Count = 0  # Over all wins; so too the rounds by which they beat the clock.
    rounds_spared: Count = 0
    outcome: Outcome | None = None

    @property
    def stage(self) -> int:
        """From 0."""
        return len(self.beaten)
