"""Sees to it that no game is lost: it autosaves, records, loads, and tells the player what goes wrong."""

import signal as signals
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any

import godot
from godot import CanvasLayer, exposed, signal
from scenes.content.shelf import shelf
from scenes.replays.projector import Projector
from scenes.saves.notice import Notice
from shrinehold.core import Match, Replay, places, system
from shrinehold.core.basis import Basis
from shrinehold.core.language import tr
from shrinehold.core.store import Store
from shrinehold.core.troubles import troubles
from shrinehold.records.archive import Archive, Entry
from shrinehold.records.definitions import basis_for
from shrinehold.records.keeping import Keeping
from shrinehold.records.replaying import Reel
from shrinehold.records.saves import BadSave, Save, resume

AUTOSAVE_EVERY = 5  # Seconds.
GROUP = "keeper"


@exposed
class Keeper(CanvasLayer):
    loaded = signal(match=object)  # From a save or a replay. Whoever shows it calls `watch`.

    active = True  # A game that a bot plays leaves the player's files alone.
    keeping: Keeping | None = None

    def _ready(self) -> None:
        self.notice: Notice = self.get_node("%Notice")
        self.projector: Projector = self.get_node("%Projector")
        self.projector.wound.connect(lambda match: self.loaded.emit(match))
        self._source: tuple[Match[Any], Store[Save]] | None = None
        self._due = 0.0
        self._errors = godot.error_count()
        self._reported = False

    def _process(self, delta: float) -> None:
        if not self.active:
            return
        if self.keeping and time.monotonic() >= self._due:
            self._due = time.monotonic() + AUTOSAVE_EVERY
            self.keeping.autosave()
        if godot.error_count() > self._errors and not self._reported:
            self._reported = True  # The same exception may come in every frame.
            self._report(godot.last_error())
        while troubles:
            self.notice.tell_once(tr("Trouble with a file"), troubles.popleft())

    def _exit_tree(self) -> None:
        self.release()

    @cached_property
    def archive(self) -> Archive:
        return Archive(places.data(), troubles.append)

    def watch(self, match: Match[Any]) -> None:
        """Keeps this game from now on, in place of the last."""
        last = self.keeping
        self._close()
        if match.replay is None:
            self.projector.stop()
        self._errors, self._reported = godot.error_count(), False
        source = self._source[1] if self._source and self._source[0] is match else None
        self._source = None
        if self.active and not match.automatic:
            self.keeping = Keeping(self.archive, match, _basis(), source)
            if last and not source and last.match.game.setup.mode == match.game.setup.mode:
                self.keeping.follow(last)
            for number in system.ENDING_SIGNALS:
                signals.signal(number, self._asked_to_end)

    def release(self) -> None:
        """The game is being left. It is on the disk when this returns."""
        self._close()
        self.projector.stop()

    def save(self, name: str = "") -> bool:
        return self.keeping is not None and self.keeping.save(name)

    def take_up_content(self, adopt: Callable[[], None]) -> None:
        """`adopt` makes the running game take up the shelf's new content."""
        keeping = self.keeping
        if not keeping or keeping.basis.content == shelf.content.digest:
            return adopt()
        keeping.take_up(_basis())
        adopt()
        return keeping.match.record_anew()

    def latest(self) -> Entry | None:
        """What Continue would load."""
        return self.archive.latest() if self.active else None

    def resume(self, entry: Entry, *, anyway: bool = False) -> None:
        """Emits `loaded`, or says why not. `anyway` tries it despite its mods, and leaves its file as it is."""
        title, file = tr("This game cannot be loaded"), entry.store.path
        if entry.save is None:
            return self.notice.tell(title, entry.store.trouble or tr("{file} is gone.", file=file))
        try:
            match = resume(shelf.content, entry.save, None if anyway else shelf.stamps)
        except BadSave as error:
            words = tr("Cannot load {file}: {cause}. It is left as it is.", file=file, cause=error)
            retry = not anyway and entry.save.basis.lacks(shelf.stamps)
            return self.notice.tell(title, words, (lambda: self.resume(entry, anyway=True)) if retry else None)
        self._source = None if anyway else (match, entry.store)
        return self.loaded.emit(match)

    def show_replay(self, replay: Replay) -> None:
        """Emits `loaded`, and again whenever the watcher winds it. Raises BadReplay."""
        self.projector.play(Reel(shelf.content, replay, shelf.stamps))

    def _close(self) -> None:
        if self.keeping:
            self.keeping.close()
            self.keeping = None

    def _report(self, fault: str) -> None:
        words = tr("The game has met an error, and may not go on properly.")
        if self.keeping and (file := self.keeping.report(fault)):
            words += " " + tr("Your last autosave is safe. A replay that leads up to it is in {file}", file=file)
        self.notice.tell(tr("Something went wrong"), f"{words}\n\n{fault.splitlines()[-1][:300]}")

    def _asked_to_end(self, number: int, _: object) -> None:
        """By the system, as when it shuts down. Asking again ends the game at once."""
        signals.signal(number, signals.SIG_DFL)
        self.get_tree().quit(128 + number)


def _basis() -> Basis:
    return basis_for(shelf.content, shelf.stamps)
