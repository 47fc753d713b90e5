"""All that changes in a battle. Only units are mutable within it, so a copy costs one small copy for each."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.fields.layout import USUAL_LAYOUT, AnySide, Laid, Layout, OnField
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.core.bands import Band, Count, Goal, TieRule
from shrinehold.core.hexes import Hex
from shrinehold.core.stored import Stored, StoredValue
from shrinehold.rules.statuses import Held

NEUTRAL = 2  # The side of what belongs to neither player.
LATEST = 10**6  # No turn is put off beyond this time.
MOST_UNITS = 200  # With the reserves and the fallen. Past it, nothing more is summoned.

Phase = Literal["deploy", "tie", "turn", "over"]
Ending = Literal["rout", "leader", "banner", "time", "withdrawal", "goals", "failure"]

# Their limits are checked when a save is loaded.
Side = Annotated[int, Meta(ge=0, le=1)]
Place = Annotated[Hex, Meta(ge=NOWHERE, lt=len(HEXES.all))]


class Fall(StoredValue, frozen=True, omit_defaults=True):
    time: int
    by: int | None = None
    of: str | None = None  # The address of whatever has the trigger that killed it, such as a status.
    hex: Place = NOWHERE


class Unit(Stored, omit_defaults=True, gc=False):
    id: int
    side: AnySide
    name: str
    speed: Count
    health: Count = 1
    hex: Place = NOWHERE  # Where it is in reserve, and once it has fallen.
    due: int = 0
    turns: Count = 0  # How many it has finished.
    charged: bool = True
    statuses: tuple[Held, ...] = ()
    resting: tuple[tuple[str, int], ...] = ()  # A skill, and the count of turns from which it is ready again.
    items: tuple[str, ...] = ()
    tamed: bool = False
    dealt: int = 0  # Health that its blows have taken from foes.
    fall: Fall | None = None
    attacker: int | None = None  # The last.
    summoner: int | None = None
    summoned_as: str | None = None  # The id of a monster. A battlefield's structure has one too, and no summoner.
    form: str | None = None  # The id of the class or monster that it has been turned into.
    healed: Count = 0  # Health that it has given to others.
    phase: Count = 0  # Of a boss.

    def rest_left(self, skill: str | None) -> int:
        for resting, until in self.resting:
            if resting == skill:
                return until - self.turns
        return 0

    def turns_left(self, held: Held) -> int | None:
        """At how many more ends of its own turns that status is still there. None, if it is for good."""
        return held.until - self.turns - 1 if held.until else None


class Intent(StoredValue, frozen=True):
    """A move that a boss has announced."""

    unit: Count
    skill: str
    aim: OnField


class Sign(StoredValue, frozen=True):
    """An omen that the seed has drawn."""

    kinds: tuple[str, ...]
    skills: tuple[str, ...]
    gives: dict[str, int]


class Drawn(StoredValue, frozen=True):
    """What the seed decided where the setup left it open. A save holds it, so that loading draws nothing again."""

    terrain: str
    goal: Goal
    horoscope: str | None
    bands: tuple[Band, Band]
    grounds: Annotated[tuple[str, ...], Meta(min_length=len(HEXES.all), max_length=len(HEXES.all))]  # For each hex.
    banner: Place
    signs: tuple[Sign, ...] = ()  # They take the place of the horoscope's own omens.
    layout: Layout = USUAL_LAYOUT


class Clock(Stored, gc=False):
    constant: int = 0
    seed: int = 0
    rules: tuple[TieRule, TieRule] = ("alphabetical", "alphabetical")
    now: Count = 0
    initiative: Side = 0
    tie: tuple[int, int, Side] | None = None  # The time and speed value of a tie under way, and the side that is next.


class State(Stored, gc=False):
    units: Annotated[list[Unit], Meta(max_length=MOST_UNITS)]
    clock: Clock
    dice: int  # Their state, which is all that a player may not see.
    phase: Phase = "deploy"
    seat: Side = 1
    active: int = -1
    tied: tuple[int, ...] = ()
    moved: Count = 0
    interactions: Count = 0
    uses: Count = 0  # Of attacks, skills and items, in this turn.
    steps_back: tuple[tuple[Place, Count], ...] = ()  # The hex and `moved` before each move that can be undone.
    fresh: tuple[tuple[str, int], ...] = ()  # The id and deadline of each status given to the active unit this turn.
    held: Count = 0
    winner: Side | None = None
    ending: Ending | None = None
    verdict: Side | None = None  # The winner that a scenario has named. The battle ends once the action has.
    laid: tuple[Laid, ...] = ()  # The later lies on the earlier.
    claims: tuple[tuple[OnField, Side], ...] = ()
    intents: tuple[Intent, ...] = ()
    tallies: dict[str, Count] = {}

    def copy(self) -> "State":
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.units = list(map(_copy, self.units))
        twin.clock = self.clock.__copy__()  # type: ignore[attr-defined]
        return twin

    def duration(self, unit: Unit, held: Held) -> int | None:
        """The turns that a status still counts, as a player is told them. None, if it is for good."""
        left = unit.turns_left(held)
        return left and left - (unit.id == self.active and (held.status, held.until) in self.fresh)


_copy = Unit.__copy__  # type: ignore[attr-defined]
