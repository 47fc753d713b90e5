"""Where a player's saves, replays and finished runs lie."""

import contextlib
import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from shrinehold.career.history import history_store
from shrinehold.core.formats import Unreadable
from shrinehold.core.store import Store
from shrinehold.records.replays import REPLAY
from shrinehold.records.saves import SAVE, Save

AUTOSAVE = ".auto.json"


class Entry(NamedTuple):
    store: Store[Save]
    save: Save | None  # If there is none, the store's `trouble` says why.


class Archive:
    def __init__(self, folder: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        self.saves, self.replays, self.tell = folder / "saves", folder / "replays", tell
        self.history = history_store(folder, tell)

    def save_files(self) -> list[Path]:
        """The one that was saved last comes first, whatever copying has done to the files' own times."""
        return sorted(_newest_first(self.saves), key=_time_saved, reverse=True)

    def replay_files(self) -> list[Path]:
        return _newest_first(self.replays)

    def replay_file(self, name: str) -> Path:
        """Never one of the first release, which may hold the only definitions of that release's modded saves."""
        path = self.replays / f"{name}.json"
        with contextlib.suppress(OSError, Unreadable):
            if REPLAY.peek(path, _Versioned).version == 1:
                return path.with_stem(f"{name}-continued")
        return path

    def open(self, path: Path) -> Entry:
        """A damaged save gives way to its newest good copy, and the player is told."""
        store = Store(path, SAVE, self.tell)
        return Entry(store, store.read())

    def latest(self) -> Entry | None:
        """The newest save that can be read."""
        return next((entry for entry in map(self.open, self.save_files()) if entry.save), None)


class _Versioned(Struct):
    version: int


class _Dated(Struct):
    saved: Annotated[datetime, Meta(tz=True)]


def _time_saved(path: Path) -> float:
    """A damaged save goes by its file's time, so that Continue still finds it and mends it."""
    with contextlib.suppress(OSError, Unreadable):
        return SAVE.peek(path, _Dated).saved.timestamp()
    with contextlib.suppress(OSError):
        return path.stat().st_mtime
    return 0


def _newest_first(folder: Path) -> list[Path]:
    found = []
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, Path(entry)))
    return [path for _, path in sorted(found, reverse=True)]
