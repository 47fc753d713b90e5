"""What happens in a duel, for scenes to show and the log to tell."""

from typing import Literal

from shrinehold.core.game import Event, Outcome
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel.hearts import Row
from shrinehold.duel.state import Entity

Cause = Literal["damage", "middle", "doom", "heal", "gain", "curse", "payment", "loss", "change"]
Change = Literal["armed", "disarmed", "repaired", "transformed", "converted"]
Silence = Literal["dead", "unarmed", "far", "turned", "forbidden"]

_SILENCES: dict[Silence, str] = {
    "dead": later("It dies before it can strike back."),
    "unarmed": later("It has no weapon to strike back with."),
    "far": later("It is too far away, and cannot strike back."),
    "turned": later("It is not facing this way, and cannot strike back."),
    "forbidden": later("It cannot strike back."),
}


class News(Event, frozen=True, gc=False):
    """An event, and for each seat whether it saw it. `sight.witnessed` unwraps these."""

    what: Event
    seen: tuple[bool, bool]


class Befell(Event, frozen=True, gc=False):
    who: Entity  # As it was just afterwards.


class Arrived(Befell, frozen=True):
    pass


class Stepped(Befell, frozen=True):
    start: Cell
    how: Literal["walk", "push", "leap", "undo"]


class StoppedShort(Befell, frozen=True):
    """Something unseen was in its way, or a tile has stopped it."""


class Turned(Befell, frozen=True):
    pass


class Struck(Befell, frozen=True):
    target: Entity  # As it was just before.
    damage: int
    blocked: int
    back: bool


class Unanswered(Befell, frozen=True):
    """It has been attacked, and does not strike back."""

    why: Silence

    @property
    def reason(self) -> str:
        return tr(_SILENCES[self.why])


class HeartsChanged(Befell, frozen=True):
    before: Row
    cause: Cause


class EnergyChanged(Befell, frozen=True):
    by: int
    paid: bool


class Changed(Befell, frozen=True):
    change: Change


class StatusChanged(Befell, frozen=True):
    status: str
    gained: bool


class Dodged(Befell, frozen=True):
    pass


class Left(Befell, frozen=True):
    """It has gone from the board without dying."""


class Activated(Befell, frozen=True):
    pass


class Triggered(Befell, frozen=True):
    host: str = ""  # The address of the definition that has the trigger. A replay of 0.1.0 has none.


class Stirred(Befell, frozen=True):
    """An Automate is about to act."""


class Died(Befell, frozen=True):
    pass


class TileChanged(Event, frozen=True, gc=False):
    cell: Cell
    tile: str


class Marked(Event, frozen=True, gc=False):
    cell: Cell


class Played(Event, frozen=True, gc=False):
    seat: int
    card: str


class Drew(Event, frozen=True, gc=False):
    """It does not say what: the hand does, to its owner."""

    seat: int
    cards: int


class Redrew(Event, frozen=True, gc=False):
    """A mulligan."""

    seat: int
    cards: int


class Discarded(Event, frozen=True, gc=False):
    seat: int
    cards: int


class ManaGained(Event, frozen=True, gc=False):
    seat: int
    mana: int


class Blinded(Event, frozen=True, gc=False):
    seat: int


class TurnBegan(Event, frozen=True, gc=False):
    seat: int
    round: int


class DuelEnded(Event, frozen=True, gc=False):
    outcome: Outcome
