"""A game at one moment, whole in itself."""

from typing import Annotated

from msgspec import Meta

from shrinehold.core.stored import StoredValue
from shrinehold.records.migrations import Versions
from shrinehold.records.recording import Count, Recording


class Snapshot(StoredValue, frozen=True, kw_only=True, omit_defaults=True, tag="snapshot", tag_field="is"):
    versions: Versions
    actions: Count
    definitions: bytes  # Packed, as is the state.
    state: bytes
    memories: Annotated[list[bytes], Meta(min_length=2, max_length=2)]  # Of the bots in both seats.
    recording: Recording  # It leads up to this moment, and may begin at any before it.
    guessed: bool = False  # Its file had no definitions, and the very ones that it was played with were not found.
