"""Keeps the game that is being played: its autosave, the saves that the player asks for, its replay and its score."""

import importlib
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from shrinehold.career.history import History, run_of
from shrinehold.core import Match
from shrinehold.core.basis import Basis
from shrinehold.core.formats import Unreadable
from shrinehold.core.language import tr
from shrinehold.core.store import Store
from shrinehold.records import definitions
from shrinehold.records.archive import AUTOSAVE, Archive
from shrinehold.records.recorder import Recorder
from shrinehold.records.recording import rules_digest
from shrinehold.records.replays import Replay, take_replay
from shrinehold.records.saves import SAVE, Save, save_of, take_save


class Keeping:
    """Each game has an autosave of its own, so starting another never costs it."""

    def __init__(self, archive: Archive, match: Match[Any], basis: Basis, source: Store[Save] | None = None) -> None:
        """`source` is the save that it was loaded from."""
        self.archive, self.match, self.basis = archive, match, basis
        if match.recorder is None:
            Recorder(match)
        continues = source is not None and source.path.name.endswith(AUTOSAVE)
        self._auto = source if source and continues else self._new_store(AUTOSAVE)
        self._kept = self._recorded = self._progress
        self._forerunner: Store[Save] | None = None
        self._writer = ThreadPoolExecutor(1, "saving")
        _warm_up(match)

    def follow(self, last: "Keeping") -> None:
        """This game was started from the last one's end screen, so its first autosave takes the place of that one's."""
        if last.match.game.over:
            self._forerunner = last._auto

    def autosave(self) -> None:
        """Takes the state now, and leaves the packing and the disk to a thread. A tutorial is not worth a save."""
        game = self.match.game
        if self._progress == self._kept or self.match.torn_by or self.match.guide:
            return
        self._kept = self._progress
        if game.over:
            self._record()
            if run := run_of(game, self._name):
                self._write(partial(self.archive.history.change, lambda kept: (kept or History()).with_run(run)))
        # A won siege can go on without end, but a scenario's end screen does not offer that.
        ended = game.over and (game.setup.scenario or not (game.legal() or getattr(game, "has_sequel", False)))
        self._write(self._auto_delete if ended else partial(self._auto_write, take_save(self.match, self.basis)))

    def save(self, name: str) -> bool:
        """Whether it was kept. It never takes the place of another save."""
        if self.match.torn_by:
            self.archive.tell(tr("This game has met an error, and cannot be saved. Its last autosave is safe."))
            return False
        return self._new_store(".json").write(save_of(self.match, self.basis, name))

    def report(self, fault: str) -> Path | None:
        """Writes a replay that leads up to an exception, and says where."""
        path = self.archive.replays / f"error-{self._fresh_name()}.json"
        return path if self._write_replay(take_replay(self.match, self.basis, fault), path) else None

    def close(self) -> None:
        """Returns once everything is on the disk."""
        self.autosave()
        self._record()
        self._writer.shutdown()

    @property
    def _name(self) -> str:
        return self._auto.path.name.removesuffix(AUTOSAVE)

    @property
    def _progress(self) -> tuple[int, int, int]:
        """An edit alone does not make a game in which nothing was done worth a save."""
        return self.match.actions and self.match.alterations, self.match.actions, self.match.game.tick

    def _record(self) -> None:
        if self._progress != self._recorded and self.match.actions and not self.match.torn_by:
            self._recorded = self._progress
            path = self.archive.replay_file(self._name)
            self._write(partial(self._write_replay, take_replay(self.match, self.basis), path))

    def _write(self, job: Callable[[], object]) -> None:
        self._writer.submit(job).add_done_callback(lambda done: done.result())

    def _auto_write(self, save: Callable[[], Save]) -> None:
        if self._auto.changed_elsewhere:  # Another running game has continued the same one.
            self._auto = self._new_store(AUTOSAVE)
        if not self._auto.write(save()):
            self._kept = (-1, -1, -1)  # So it is tried again.
        elif self._forerunner and not self._forerunner.changed_elsewhere:
            self._forerunner.delete()
            self._forerunner = None

    def _auto_delete(self) -> None:
        if not self._auto.changed_elsewhere:
            self._auto.delete()

    def _write_replay(self, replay: Callable[[], Replay], path: Path) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replay().write(path)
        except (OSError, Unreadable) as error:
            cause = getattr(error, "strerror", None) or error
            self.archive.tell(tr("Cannot write the replay {file}: {cause}.", file=path, cause=cause))
            return False
        return True

    def _new_store(self, ending: str) -> Store[Save]:
        return Store(self.archive.saves / f"{self._fresh_name()}{ending}", SAVE, self.archive.tell)

    def _fresh_name(self) -> str:
        return f"{self.match.game.setup.mode}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"


def _warm_up(match: Match[Any]) -> None:
    """Does the first autosave's one-off work behind the loading screen, where it costs no frame."""
    importlib.import_module("filelock")
    rules_digest()
    definitions.packed(match.game.content)
