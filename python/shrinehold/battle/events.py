"""What has happened in a battle, in order. Units are named by id."""

from typing import Literal

from shrinehold.battle.fields.layout import Laid
from shrinehold.battle.state import Ending
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex

Term = tuple[str, int]
"""A part of some damage, with its reason. The first one's is `base`, `collision` or the address of a definition."""
Way = Literal["walk", "leap", "shove", "teleport", "undo"]


class TurnBegan(Event, frozen=True):
    unit: int
    time: int


class TurnSkipped(Event, frozen=True):
    unit: int


class Moved(Event, frozen=True):
    unit: int
    path: tuple[Hex, ...]  # With both its ends.
    how: Way = "walk"


class Used(Event, frozen=True):
    unit: int
    ability: str | None
    hex: Hex


class Reacted(Event, frozen=True):
    unit: int
    reaction: str


class Triggered(Event, frozen=True):
    unit: int
    host: str  # The address of the definition that has the trigger.


class Missed(Event, frozen=True):
    unit: int  # The target.


class Unharmed(Event, frozen=True):
    unit: int


class Dodged(Event, frozen=True):
    unit: int


class Hurt(Event, frozen=True):
    unit: int
    amount: int
    health: int
    terms: tuple[Term, ...]  # They add up to the amount, unless that would be below 1.


class Healed(Event, frozen=True):
    unit: int
    amount: int
    health: int


class StatusGained(Event, frozen=True):
    unit: int
    status: str
    stacks: int  # That it now has.
    turns: int | None  # None is for good.


class StatusLost(Event, frozen=True):
    """An effect has taken some of it away. One that runs out has no event."""

    unit: int
    status: str
    stacks: int  # That are left.


class Cleansed(Event, frozen=True):
    unit: int


class Delayed(Event, frozen=True):
    unit: int
    time: int  # Below 0 for a unit that is hurried.


class Refreshed(Event, frozen=True):
    unit: int
    what: str


class Arrived(Event, frozen=True):
    """It is summoned, or revived."""

    unit: int
    hex: Hex
    health: int
    revived: bool = False


class Transformed(Event, frozen=True):
    unit: int
    kind: str
    health: int


class MoveAnnounced(Event, frozen=True):
    """A boss will use that skill on those hexes as its next turn begins."""

    unit: int
    skill: str
    hexes: tuple[Hex, ...]


class PhaseBegan(Event, frozen=True):
    unit: int
    phase: int  # From 0.


class Converted(Event, frozen=True):
    unit: int
    side: int


class GroundChanged(Event, frozen=True):
    unit: int
    hexes: tuple[Hex, ...]
    ground: str | None  # None, if they have their first ground again.
    laid: tuple[Laid, ...]  # All that now lies on the field.


class Claimed(Event, frozen=True):
    unit: int
    hexes: tuple[Hex, ...]
    side: int


class Fell(Event, frozen=True):
    unit: int


class TamingTried(Event, frozen=True):
    unit: int
    monster: int
    chance: int
    tamed: bool | None  # A preview cannot know.


class BannerHeld(Event, frozen=True):
    unit: int
    turns: int


class BattleEnded(Event, frozen=True):
    winner: int | None
    ending: Ending
