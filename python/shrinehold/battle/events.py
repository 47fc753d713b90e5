"""What has happened in a battle, in order. Units are named by id."""

from typing import Literal

from shrinehold.battle.kit import Term
from shrinehold.battle.state import Ending, Status
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex


class TurnBegan(Event, frozen=True):
    unit: int
    time: int


class Moved(Event, frozen=True):
    unit: int
    path: tuple[Hex, ...]  # With both its ends.
    how: Literal["walk", "leap", "shove", "undo"] = "walk"


class Used(Event, frozen=True):
    unit: int
    ability: str | None
    hex: Hex


class Reacted(Event, frozen=True):
    unit: int
    reaction: str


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


class StatusLaid(Event, frozen=True):
    unit: int
    status: Status


class Cleansed(Event, frozen=True):
    unit: int


class Delayed(Event, frozen=True):
    unit: int
    time: int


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
