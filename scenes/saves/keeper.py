"""Sees to it that no game is lost: it autosaves, records, loads, and tells the player what goes wrong."""

import signal as signals
import time
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

import godot
from godot import CanvasLayer, exposed, signal
from scenes.content.shelf import shelf
from scenes.replays.projector import Projector
from scenes.saves.notice import Message, Notice
from scenes.ui.curtain import behind_curtain
from shrinehold.content.editing import edited
from shrinehold.content.library import Content
from shrinehold.core import Match, places, system
from shrinehold.core.basis import Basis
from shrinehold.core.language import tr
from shrinehold.core.store import Store
from shrinehold.core.troubles import troubles
from shrinehold.records.archive import Archive, Entry
from shrinehold.records.definitions import basis_for
from shrinehold.records.differences import differences
from shrinehold.records.keeping import Keeping
from shrinehold.records.replay_match import ReplayMatch
from shrinehold.records.replays import Replay, watch
from shrinehold.records.saves import BadSave, Save, converted, resume
from shrinehold.records.snapshot import Snapshot

AUTOSAVE_EVERY = 5  # Seconds.
GROUP = "keeper"


class Opened(NamedTuple):
    """A game that has been loaded, and is not yet shown."""

    match: Match[Any]
    basis: Basis
    store: Store[Save] | None  # Without one, its file is left as it is.
    notes: list[str]  # How its content differs from today's.


@exposed
class Keeper(CanvasLayer):
    loaded = signal(match=object)  # From a save or a replay. Whoever shows it calls `watch`.

    active = True  # A game that a bot plays leaves the player's files alone.
    keeping: Keeping | None = None
    _known: Content  # As it was when the running game began, or last took up an edit.

    def _ready(self) -> None:
        self.notice: Notice = self.get_node("%Notice")
        self.projector: Projector = self.get_node("%Projector")
        self.projector.wound.connect(lambda match: self.loaded.emit(match))
        self._opened: Opened | None = None
        self._due, self._over = 0.0, False
        self._errors = godot.error_count()
        self._reported = False

    def _process(self, delta: float) -> None:
        if not self.active:
            return
        # A run's end is kept at once, as a won siege may go on within a second.
        was_over, self._over = self._over, bool(self.keeping and self.keeping.match.game.over)
        if self.keeping and (time.monotonic() >= self._due or self._over > was_over):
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
        if not isinstance(match, ReplayMatch):
            self.projector.stop()
        self._errors, self._reported = godot.error_count(), False
        opened = self._opened if self._opened and self._opened.match is match else None
        self._opened, self._known = None, shelf.today
        if self.active and not match.automatic:
            goes_on = last is not None and last.match.game.content is match.game.content
            basis = opened.basis if opened else last.basis if last and goes_on else _basis()
            self.keeping = Keeping(self.archive, match, basis, opened and opened.store)
            if last and not opened and last.match.game.setup.mode == match.game.setup.mode:
                self.keeping.follow(last)
            for number in system.ENDING_SIGNALS:
                signals.signal(number, self._asked_to_end)

    def release(self) -> None:
        """The game is being left. It is on the disk when this returns."""
        self._close()
        self.projector.stop()

    def save(self, name: str = "") -> bool:
        return self.keeping is not None and self.keeping.save(name)

    def take_up_content(self, match: Match[Any]) -> None:
        """The running game takes up what has just been edited."""
        with match.altering():
            match.game.adopt(edited(match.game.content, self._known, shelf.today))
        self._known = shelf.today
        if self.keeping:
            mods = {mod.id: mod for mod in (*self.keeping.basis.mods, *shelf.stamps)}
            self.keeping.basis = basis_for(match.game.content, mods.values())

    def latest(self) -> Entry | None:
        """What Continue would load."""
        return self.archive.latest() if self.active else None

    def resume(self, entry: Entry) -> None:
        """Emits `loaded`, or says why not."""
        title, file = tr("This game cannot be loaded"), entry.store.path
        if entry.save is None:
            return self.notice.tell(title, entry.store.trouble or tr("{file} is gone.", file=file))
        try:
            opened = self.open(entry.save, file)
        except BadSave as error:
            words = tr("Cannot load {file}: {cause}. It is left as it is.", file=file, cause=error)
            return self.notice.tell(title, words)
        return self.offer(opened)

    def open(self, save: Save, file: Path, bot: str | None = None) -> Opened:
        """Raises BadSave."""
        replays = (each for folder in (Archive(file.parent.parent), self.archive) for each in folder.replay_files())
        save = converted(save, shelf.stamps, replays)
        match = resume(shelf.today, save, bot=bot)
        game = match.game
        notes = differences(save.mode, game.content, save.basis.mods, shelf.today, shelf.stamps, game.setup.scenario)
        if guessed := isinstance(save.game, Snapshot) and save.game.guessed:
            notes.append(tr("Its mods cannot be found as they were, so it has the nearest content. Its file is kept."))
        own = file.parent == self.archive.saves and not guessed
        store = self.archive.open(file).store if own and self.active else None
        return Opened(match, replace(save.basis, game=_basis().game), store, notes)

    def offer(self, opened: Opened) -> None:
        """Emits `loaded`. If its content differs from today's, the player is told first, and chooses between them."""
        if not opened.notes:
            return self._take(opened)
        words = tr("It was saved with other content than is in play now, and can go on just as it was.")
        then, instead = (partial(behind_curtain, self, partial(each, opened)) for each in (self._take, self._renew))
        return self.notice.ask(
            Message(tr("The content has changed"), "\n".join([words, "", *opened.notes]), then, instead)
        )

    def show_replay(self, replay: Replay) -> None:
        """Emits `loaded`, and again whenever the watcher winds it. Raises BadReplay."""
        self.projector.play(watch(shelf.today, replay))

    def _take(self, opened: Opened) -> None:
        self._opened = opened
        self.loaded.emit(opened.match)

    def _renew(self, opened: Opened) -> None:
        with opened.match.altering():
            opened.match.game.adopt(shelf.today)
        self._take(opened._replace(basis=_basis()))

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
    return basis_for(shelf.today, shelf.stamps)
