"""The folders in which a player's saves and replays lie."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from shrinehold.core.store import Store
from shrinehold.records.saves import SAVE, Save

AUTOSAVE = ".auto.json"


class Entry(NamedTuple):
    store: Store[Save]
    save: Save | None  # If there is none, the store's `trouble` says why.


class Archive:
    def __init__(self, folder: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        self.saves, self.replays, self.tell = folder / "saves", folder / "replays", tell

    def save_files(self) -> list[Path]:
        return _newest_first(self.saves)

    def replay_files(self) -> list[Path]:
        return _newest_first(self.replays)

    def open(self, path: Path) -> Entry:
        """A damaged save gives way to its newest good copy, and the player is told."""
        store = Store(path, SAVE, self.tell)
        return Entry(store, store.read())

    def latest(self) -> Entry | None:
        """The newest save that can be read."""
        return next((entry for entry in map(self.open, self.save_files()) if entry.save), None)


def _newest_first(folder: Path) -> list[Path]:
    found = []
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                if entry.name.endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, Path(entry)))
    return [path for _, path in sorted(found, reverse=True)]
