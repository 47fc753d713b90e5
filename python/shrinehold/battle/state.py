"""All that changes in a battle. Only units are mutable within it, so a copy costs one small copy for each."""

from typing import Literal

from msgspec import Struct

from shrinehold.battle.field import NOWHERE
from shrinehold.content.battle.effects import Condition
from shrinehold.core.bands import TieRule
from shrinehold.core.hexes import Hex

Phase = Literal["deploy", "tie", "turn", "over"]
Ending = Literal["rout", "leader", "banner", "time", "withdrawal"]


class Status(Struct, frozen=True, omit_defaults=True):
    condition: Condition
    amount: int
    turns: int
    fresh: bool = False  # Laid during its bearer's own turn, which then does not count.

    @property
    def harmful(self) -> bool:
        return self.amount < 0 or self.condition in ("poison", "rooted", "silenced")


class Fall(Struct, frozen=True, omit_defaults=True):
    time: int
    by: int | None = None  # Poison has no bearer.


class Unit(Struct, omit_defaults=True, gc=False):
    id: int
    side: int
    name: str
    speed: int
    health: int = 1
    hex: Hex = NOWHERE  # Where it is in reserve, and once it has fallen.
    due: int = 0
    turns: int = 0  # How many it has finished.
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


class Clock(Struct, omit_defaults=True, gc=False):
    constant: int = 0
    seed: int = 0
    rules: tuple[TieRule, TieRule] = ("alphabetical", "alphabetical")
    now: int = 0
    initiative: int = 0
    tie: tuple[int, int, int] | None = None  # The time and speed value of a tie under way, and the side that is next.


class State(Struct, omit_defaults=True):
    units: list[Unit]
    clock: Clock
    taming_dice: int  # Their state, which is all that a player may not see.
    phase: Phase = "deploy"
    seat: int = 1
    active: int = -1
    tied: tuple[int, ...] = ()
    moved: int = 0
    interactions: int = 0
    steps_back: tuple[tuple[Hex, int], ...] = ()  # The hex and `moved` before each move that can be undone.
    held: int = 0
    winner: int | None = None
    ending: Ending | None = None

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.units = [unit.__copy__() for unit in self.units]  # type: ignore[attr-defined]
        twin.clock = self.clock.__copy__()  # type: ignore[attr-defined]
        return twin
