"""Finished games on disk, one to a line, so that a run that was stopped goes on from them."""

import contextlib
import functools
import sys
import time
from pathlib import Path
from typing import Any

import msgspec

import shrinehold
from shrinehold.content.cache import code_digest, digest
from shrinehold.core import places
from shrinehold_tools.simulation.games import Fixture, Picks, Played, Table

KEPT_DAYS = 30


@functools.cache
def playing_code() -> str:
    """A hash of all the code that decides how a game goes and what is noted of it."""
    return code_digest(
        Path(shrinehold.__file__).parent, Path(__file__).parents[1] / "lab" / "benches", Path(__file__).parent
    )


class _Line(msgspec.Struct):
    key: str  # Of its fixture.
    result: dict[str, Any]
    picks: list[Picks]


class Journal:
    """Games are only taken from it while the content and the code are the same as when they were played."""

    def __init__(self, table: Table, run: str) -> None:
        """`run` is whatever tells this run from others on the same content."""
        name = digest(table.content.digest, playing_code(), run)
        self.file = places.cache() / "games" / f"{name}.jsonl"
        self._kept: dict[str, _Line] = {}
        self.writable = True
        self._clear_old_runs()
        with contextlib.suppress(OSError), self.file.open("rb") as lines:
            for line in lines:
                # A run that was killed may have left half a line.
                with contextlib.suppress(msgspec.DecodeError, UnicodeError):
                    kept = msgspec.json.decode(line, type=_Line)
                    self._kept[kept.key] = kept

    def find(self, fixture: Fixture) -> Played | None:
        kept = self._kept.get(fixture.key)
        return Played(fixture, kept.result, kept.picks) if kept else None

    def keep(self, played: Played) -> None:
        """A game that raised is not kept, so that every run reports it afresh."""
        if played.fault or not self.writable:
            return
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with self.file.open("ab") as file:
                file.write(b"\n" + msgspec.json.encode(_Line(played.fixture.key, played.result, played.picks)))
        except OSError as error:
            self.writable = False
            print(f"warning: finished games cannot be kept in {self.file.parent}: {error.strerror}", file=sys.stderr)

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            self.file.unlink()

    def _clear_old_runs(self) -> None:
        with contextlib.suppress(OSError):
            for file in self.file.parent.glob("*.jsonl"):
                if file.stat().st_mtime < time.time() - KEPT_DAYS * 24 * 3600:
                    file.unlink()
