"""All that changes in a battle. Only units are mutable within it, so a copy costs one small copy for each."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.effects import Condition
from shrinehold.battle.masks import HEXES, NOWHERE
from shrinehold.core.bands import Band, Goal, TieRule
from shrinehold.core.hexes import Hex
from shrinehold.core.stored import Stored, StoredValue

Phase = Literal["deploy", "tie", "turn", "over"]
Ending = Literal["rout", "leader", "banner", "time", "withdrawal"]

# Their limits are checked when a save is loaded.
Side = Annotated[int, Meta(ge=0, le=1)]
Place = Annotated[Hex, Meta(ge=NOWHERE, lt=len(HEXES.all))]
Count = Annotated[int, Meta(ge=0, le=10**7)]


class Status(StoredValue, frozen=True, omit_defaults=True):
    condition: Condition
    amount: Annotated[int, Meta(ge=-99, le=10**5)]
    turns: Count
    fresh: bool = False  # Laid during its bearer's own turn, which then does not count.

    @property
    def harmful(self) -> bool:
        return self.amount < 0 or self.condition in ("poison", "rooted", "silenced")


class Fall(StoredValue, frozen=True, omit_defaults=True):
    time: int
    by: int | None = None  # Poison has no bearer.


class Unit(Stored, omit_defaults=True, gc=False):
    id: int
    side: Side
    name: str
    speed: Count
    health: Count = 1
    hex: Place = NOWHERE  # Where it is in reserve, and once it has fallen.
    due: Count = 0
    turns: Count = 0  # How many it has finished.
    charged: bool = True
    statuses: tuple[Status, ...] = ()
    resting: tuple[tuple[str, int], ...] = ()  # A skill, and the count of turns from which it is ready again.
    items: tuple[str, ...] = ()
    tamed: bool = False
    dealt: int = 0  # Health that its blows have taken from foes.
    fall: Fall | None = None

    def has(self, condition: Condition) -> int:
        """The sum of that condition's amounts."""
        total = 0
        for each in self.statuses:
            if each.condition == condition:
                total += each.amount
        return total

    def rest_left(self, skill: str | None) -> int:
        for resting, until in self.resting:
            if resting == skill:
                return until - self.turns
        return 0


class Drawn(StoredValue, frozen=True):
    """What the seed decided where the setup left it open. A save holds it, so that loading draws nothing again."""

    terrain: str
    goal: Goal
    horoscope: str | None
    bands: tuple[Band, Band]
    grounds: Annotated[tuple[str, ...], Meta(min_length=len(HEXES.all), max_length=len(HEXES.all))]  # For each hex.
    banner: Place


class Clock(Stored, gc=False):
    constant: int = 0
    seed: int = 0
    rules: tuple[TieRule, TieRule] = ("alphabetical", "alphabetical")
    now: Count = 0
    initiative: Side = 0
    tie: tuple[int, int, Side] | None = None  # The time and speed value of a tie under way, and the side that is next.


class State(Stored):
    units: list[Unit]
    clock: Clock
    taming_dice: int  # Their state, which is all that a player may not see.
    phase: Phase = "deploy"
    seat: Side = 1
    active: int = -1
    tied: tuple[int, ...] = ()
    moved: Count = 0
    interactions: Count = 0
    steps_back: tuple[tuple[Place, Count], ...] = ()  # The hex and `moved` before each move that can be undone.
    held: Count = 0
    winner: Side | None = None
    ending: Ending | None = None

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.units = [unit.__copy__() for unit in self.units]  # type: ignore[attr-defined]
        twin.clock = self.clock.__copy__()  # type: ignore[attr-defined]
        return twin
