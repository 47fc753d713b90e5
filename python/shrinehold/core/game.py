"""The shape that every mode has. Scenes, bots and replays know a game only by it."""

import hashlib
from collections.abc import Generator, Sequence
from typing import Any, Literal, Protocol, Self, TypeVar, runtime_checkable

from msgspec import Struct

from shrinehold.core.setup import Setup

Outcome = Literal["win", "loss", "draw"]


class BadSetup(ValueError):
    """The setup names something that the content does not have."""


class Refused(Exception):
    """An action is not allowed, and has changed nothing. The message is for the player."""


class Action(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    """Something that a player does."""


class Event(Struct, frozen=True, tag_field="event", tag=True, forbid_unknown_fields=True):
    """Something that has happened, for scenes to show. Replays store it under its class's name."""


V_co = TypeVar("V_co", covariant=True)
V_contra = TypeVar("V_contra", contravariant=True)


class Game(Protocol[V_co]):
    @property
    def setup(self) -> Setup: ...

    @property
    def content(self) -> Any:
        """The definitions that it is played with."""

    @property
    def tick(self) -> int:
        """How much time has passed. It stays 0 in a mode of turns."""

    @property
    def running(self) -> bool:
        """Whether time can pass. If not, the game waits for an action."""

    @property
    def outcome(self) -> Outcome | None:
        """For the first seat."""

    @property
    def over(self) -> bool:
        """Whether it has come to an end screen. A won siege is over until the player goes on with it."""

    def legal(self) -> Sequence[Action]: ...

    def apply(self, action: Action) -> Sequence[Event]:
        """Raises Refused for any action that `legal` does not list."""

    def advance(self, ticks: int) -> Sequence[Event]:
        """Lets up to that many ticks pass; fewer if the game stops running."""

    def view(self) -> V_co:
        """What the player may see."""

    def read_action(self, data: object) -> Action:
        """An action from its plain data. Raises msgspec.ValidationError."""

    def summary(self) -> dict[str, Any]:
        """The mode's own keys in the result line."""

    def save(self) -> bytes:
        """The whole state as MessagePack, with all that has been drawn. Equal states give equal bytes."""

    def restore(self, content: Any, saved: bytes) -> None:
        """Becomes what `load` would give. Whoever holds this game, such as a screen, goes on holding it."""

    def adopt(self, content: Any) -> None:
        """Takes up edited content, and keeps those of its own definitions that it still needs."""

    def copy(self) -> Self: ...


class Coasting(Protocol):
    """A game in which time passes. A replay holds its state only now and then."""

    def coast(self, events: Sequence[Event], later: Self) -> None:
        """Lets one tick pass without the rules, from that tick's recorded events and the next recorded state."""


class Bot(Protocol[V_contra]):
    def choose(self, view: V_contra) -> Action | None:
        """Its next action, or None to let time pass, which it may say only while the game is running."""


@runtime_checkable
class Ponderer(Protocol[V_contra]):
    """A bot that can think in slices, so that a window goes on drawing between them."""

    def ponder(self, view: V_contra) -> Generator[None, None, Action]:
        """Ends with what `choose` would have said."""


@runtime_checkable
class Mindful(Protocol):
    """A bot whose choices depend on more than its seed and the view, such as its dice or a plan. Saves keep that."""

    def memory(self) -> bytes: ...

    def recall(self, memory: bytes) -> None:
        """Raises msgspec.DecodeError."""


class Guide(Protocol):
    """Follows a match, as a tutorial does, and may hold the player to what it asks."""

    def permit(self, action: Action) -> None:
        """Raises Refused."""

    def note(self, action: Action | None, events: Sequence[Event]) -> None:
        """There is no action if time has passed, or a bot has moved."""


def state_hash(game: Game[Any]) -> str:
    return hashlib.blake2b(game.save(), digest_size=8).hexdigest()
