"""All that a run holds beside the battle in progress."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.aftermath import Mercenary
from shrinehold.battle.definitions.runs import StopKind
from shrinehold.battle.run.rewards import Reward, Sort
from shrinehold.core.bands import MOST_RECRUITS, Count, Foes, Goal, Recruit, Site, TieRule
from shrinehold.core.dice import Dice
from shrinehold.core.game import Outcome
from shrinehold.core.stored import Stored, StoredValue

Phase = Literal["camp", "fight", "reward", "over"]


class Stop(StoredValue, frozen=True, kw_only=True):
    """A battle that the road leads to."""

    kind: StopKind
    seed: Count
    terrain: str
    site: Site
    goal: Goal
    foes: Foes
    budget: Count  # The foes', before their levels.
    level: Count
    side_goal: str | None
    boss: str | None
    reward: Sort  # It is among those that a win offers.
    onward: tuple[Count, ...] = ()  # The stops of the next stage that it leads to.


Road = tuple[tuple[Stop, ...], ...]


class Won(StoredValue, frozen=True):
    stop: Count
    clean: bool
    side_goal: bool
    boss: bool


class RunState(Stored, kw_only=True):
    road: Road
    dice: Dice
    ties: TieRule
    retreats: Count
    phase: Phase = "camp"
    won: tuple[Won, ...] = ()  # One for each stage behind the band.
    at: Count | None = None  # The stop whose battle is being fought.
    recruits: Annotated[tuple[Recruit, ...], Meta(max_length=MOST_RECRUITS)] = ()
    money: Count = 0
    refunds: bool = True  # Until the band sets out, whatever it gives up is paid back.
    stash: tuple[str, ...] = ()  # Rare equipment that nobody wears.
    mercenaries: tuple[Mercenary, ...] = ()
    rewards: tuple[Reward, ...] = ()  # On offer.
    outcome: Outcome | None = None

    @property
    def stage(self) -> int:
        return len(self.won)

    @property
    def path(self) -> tuple[int, ...]:
        """The stop that the band took at each stage."""
        return tuple(each.stop for each in self.won)

    @property
    def open_stops(self) -> tuple[int, ...]:
        """Of the next stage."""
        if self.phase == "over" or self.stage == len(self.road):
            return ()
        return self.road[self.stage - 1][self.won[-1].stop].onward if self.won else tuple(range(len(self.road[0])))

    def copy(self) -> "RunState":
        twin: RunState = self.__copy__()  # type: ignore[attr-defined]
        twin.dice = Dice(self.dice.state)
        return twin
