"""The file in which a game is recorded: its setup, and each action with its tick."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from shrinehold.core.files import write_whole
from shrinehold.core.game import Setup

FORMAT = "shrinehold-replay"
VERSION = 1
MAX_BYTES = 32 * 2**20

Tick = Annotated[int, Meta(ge=0)]


class BadReplay(Exception):
    """A replay cannot be read, or the game does not go as it says."""


class Move(Struct, frozen=True):
    tick: Tick
    action: dict[str, Any]
    hash: str  # Of the state after it, so that a difference is found where it starts.


class Replay(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    setup: Setup
    content: str  # The digest of the content that it was played with.
    mods: tuple[str, ...] = ()  # Where that content's mods were.
    ticks: Tick
    result: dict[str, Any]
    moves: tuple[Move, ...]

    def mod_folders(self, instead: tuple[Path, ...] = ()) -> tuple[Path, ...]:
        """Where its mods were, unless the player says where they are now."""
        folders = instead or tuple(map(Path, self.mods))
        for folder in folders:
            if not os.path.isdir(folder):
                raise BadReplay(f"it was played with a mod at {str(folder)!r}, which is gone; say where with --mod")
        return folders

    def write(self, path: Path) -> None:
        """Leaves either the whole replay or what was there before."""
        write_whole(path, msgspec.json.encode(self) + b"\n")


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadReplay(f"cannot read it: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise BadReplay(f"it is larger than {MAX_BYTES // 2**20} MB, the limit for a replay")
    try:
        data = json.loads(raw)  # Unlike msgspec, it takes a byte-order mark and UTF-16.
    except (ValueError, RecursionError) as error:
        raise BadReplay(f"it is damaged, or not a replay: {error}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadReplay(f'it is not a replay: it has no "format": "{FORMAT}"')
    if data.get("version") != VERSION:
        raise BadReplay(f"its format is version {data.get('version')!r}, and this game reads version {VERSION}")
    try:
        return msgspec.convert(data, Replay)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadReplay(f"it is damaged: {error}") from None
