"""What a match knows of being recorded. The recording itself is `shrinehold.records`'s."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from shrinehold.core.game import Action, Event, Game


class BadReplay(Exception):
    """A replay cannot be read, or the game does not go as it says."""


class Move(Struct, frozen=True, gc=False):
    tick: int
    action: Action | dict[str, Any]  # Plain data, if it has been read from a recording.


class Past(NamedTuple):
    """A game as its recording begins, and all that has happened since."""

    game: Game[Any]
    events: list[Event]


class Recorder(Protocol):
    def ticked(self, events: Sequence[Event]) -> None:
        """One tick has passed."""

    def catch_up(self) -> None:
        """Something other than time is about to change the game."""

    def acted(self, move: Move, events: Sequence[Event]) -> None: ...

    def cut(self) -> None:
        """Something other than an action or time has changed the game."""

    def past(self) -> Past: ...
