"""A game as it went: each action, the state after it, and a state now and then while time passes."""

import functools
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Raw

import shrinehold
from shrinehold.content.cache import code_digest
from shrinehold.core.mode import MODE_NAMES
from shrinehold.core.stored import StoredValue
from shrinehold.records.migrations import Versions

RULES_CODE = ("core", "content", "rules", "scenario", "campaign", *MODE_NAMES)  # All packages that a game runs.

Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Frame(StoredValue, frozen=True, array_like=True, gc=False):
    """An action, or without one some ticks, and the state that follows."""

    mode: str  # Of the action and the events. In a campaign it may be an encounter's.
    action: dict[str, Any] | None
    events: Annotated[list[Raw], Meta(min_length=1)]  # A list of them for the action, or one for each tick.
    # The state begins with so many bytes of the one before it. During an encounter, that is the whole kingdom.
    shared: Count
    rest: bytes


class Film(StoredValue, frozen=True, array_like=True):
    start: bytes  # A whole state.
    frames: list[Frame]


class Segment(StoredValue, frozen=True, kw_only=True):
    """A stretch that unpacks by itself, so that seeking is quick.

    It is never rewritten. A game that is continued under a later release has segments of both.
    """

    versions: Versions
    rules: str  # The digest of the code that played it.
    definitions: Count  # A place among the recording's.
    earlier: Count  # The game's actions before it.
    actions: Count
    cut: bool = False  # It does not follow from the one before: the content was edited, or an encounter restarted.
    film: bytes  # Packed.


class Recording(StoredValue, frozen=True, tag="recording", tag_field="is"):
    definitions: tuple[bytes, ...] = ()  # Packed. There are several if the content was edited during the game.
    segments: tuple[Segment, ...] = ()


@functools.cache
def rules_digest() -> str:
    """Where it is the same, a recording must come out the same when its actions are made again."""
    package = Path(shrinehold.__file__).parent
    return code_digest(*(package / name for name in RULES_CODE))[:16]
