"""The file in which a game is recorded: its setup, and each action with its tick."""

import os
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from shrinehold.core.basis import Basis
from shrinehold.core.files import write_whole
from shrinehold.core.formats import MB, Format, Unreadable
from shrinehold.core.game import Setup

Tick = Annotated[int, Meta(ge=0)]


class BadReplay(Exception):
    """A replay cannot be read, or the game does not go as it says."""


class Move(Struct, frozen=True):
    tick: Tick
    action: dict[str, Any]
    hash: str  # Of the state after it, so that a difference is found where it starts.


class Replay(Struct, frozen=True, kw_only=True, omit_defaults=True):
    setup: Setup
    result: dict[str, Any]
    ticks: Tick
    moves: tuple[Move, ...]
    origin: bytes = b""  # The state in which it begins, if the content changed during the game.
    fault: str = ""  # The traceback, if an exception ended it.
    basis: Basis

    def mod_folders(self, instead: tuple[Path, ...] = ()) -> tuple[Path, ...]:
        """Where its mods were, unless the player says where they are now."""
        folders = instead or tuple(Path(mod.folder) for mod in self.basis.mods)
        for folder in folders:
            if not os.path.isdir(folder):
                raise BadReplay(f"it was played with a mod at {str(folder)!r}, which is gone; say where with --mod")
        return folders

    def write(self, path: Path) -> None:
        """Leaves either the whole replay or what was there before. Raises OSError or Unreadable."""
        write_whole(path, REPLAY.encode(self))


REPLAY = Format("shrinehold-replay", Replay, max_bytes=32 * MB, indented=False)


def read_replay(path: Path) -> Replay:
    """Raises BadReplay."""
    try:
        return REPLAY.read(path)
    except OSError as error:
        raise BadReplay(f"cannot read it: {error.strerror}") from None
    except Unreadable as error:
        raise BadReplay(str(error)) from None
