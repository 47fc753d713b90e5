"""One of the player's files, with its earlier copies. Whatever befalls the game, the last good one stays."""

import contextlib
import os
import shutil
from collections.abc import Callable, Iterator
from itertools import count, pairwise
from pathlib import Path
from typing import Generic, TypeVar

from shrinehold.core import system
from shrinehold.core.files import drafted
from shrinehold.core.formats import Damaged, Format, Unreadable
from shrinehold.core.language import tr

T = TypeVar("T")

COPIES = 3
PATIENCE = 5  # Seconds to wait while another running game writes.


class Store(Generic[T]):
    """It never raises. What goes wrong is put in a player's words, as `trouble`, and passed to `tell`."""

    def __init__(self, path: Path, format: Format[T], tell: Callable[[str], None] = lambda _: None) -> None:
        self.path, self.format, self._tell = path, format, tell
        self.trouble: str | None = None
        self._seen: tuple[int, ...] | None = None  # The file as this store last read or wrote it.

    @property
    def copies(self) -> list[Path]:
        """The newest first."""
        return [self.path.with_name(f"{self.path.name}.{age}") for age in range(1, COPIES + 1)]

    @property
    def changed_elsewhere(self) -> bool:
        return self._seen is not None and _mark(self.path) not in (None, self._seen)

    def read(self) -> T | None:
        """A damaged file is kept aside, and the newest good copy takes its place. None if there is nothing to read."""
        try:
            return self._read()
        except Damaged:
            pass
        except (OSError, Unreadable) as error:
            self._report(tr("Cannot read {file}: {cause}. It is left as it is.", file=self.path, cause=_cause(error)))
            return None
        try:
            with self._locked():
                return self._read_or_recover()
        except (OSError, Unreadable) as error:
            self._report(tr("{file} is damaged, and cannot be mended: {cause}.", file=self.path, cause=_cause(error)))
            return self._newest_good_copy()[1]

    def write(self, value: T) -> bool:
        """Whether it was kept. A file from a newer version is never written over."""
        return self.change(lambda _: value, blind=True)

    def change(self, changed: Callable[[T | None], T], *, blind: bool = False) -> bool:
        """Reads and writes in one go, so that what another running game has written meanwhile is not lost."""
        try:
            with self._locked():
                known = blind and self._seen is not None and _mark(self.path) == self._seen
                self._put(self.format.encode(changed(None if known else self._read_or_recover())))
        except (OSError, Unreadable) as error:
            self._report(
                tr("Cannot write {file}: {cause}. What was there is safe.", file=self.path, cause=_cause(error))
            )
            return False
        return True

    def delete(self) -> bool:
        """With its copies. What was kept aside as damaged stays."""
        try:
            with self._locked():
                for file in (*reversed(self.copies), self.path):
                    system.remove(file)
        except OSError as error:
            self._report(tr("Cannot delete {file}: {cause}.", file=self.path, cause=_cause(error)))
            return False
        return True

    def _read(self) -> T | None:
        mark = _mark(self.path)
        try:
            value = self.format.read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None
        self._seen = mark
        return value

    def _read_or_recover(self) -> T | None:
        try:
            return self._read()
        except Damaged as damage:
            cause = str(damage)
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        copy, value = self._newest_good_copy()
        said = tr("Cannot read {file}: {cause}. It is kept as {aside}.", file=self.path, cause=cause, aside=aside.name)
        if copy:
            with drafted(self._draft, copy.read_bytes()) as draft:
                _duplicate(self.path, aside)
                system.replace(draft, self.path)
            self._seen = _mark(self.path)
            self._report(said + " " + tr("The newest good copy has taken its place."))
        else:
            system.replace(self.path, aside)
            self._report(said + " " + tr("There is no earlier copy."))
        return value

    def _newest_good_copy(self) -> tuple[Path, T] | tuple[None, None]:
        for copy in self.copies:
            with contextlib.suppress(OSError, Unreadable):
                return copy, self.format.read(copy)
        return None, None

    def _put(self, raw: bytes) -> None:
        """Nothing is moved until the new file is whole, and the real name never stands empty."""
        with drafted(self._draft, raw) as draft:
            if self.path.exists():
                copies = self.copies
                for newer, older in reversed(list(pairwise(copies))):
                    with contextlib.suppress(FileNotFoundError):
                        system.replace(newer, older)
                _duplicate(self.path, copies[0])
            system.replace(draft, self.path)
        self._seen = _mark(self.path)

    @property
    def _draft(self) -> Path:
        """One for the folder, as the lock is. So games that are killed leave no more than one behind."""
        return self.path.with_name(".draft")

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock  # Slow to import, and starting the game only reads.

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(".lock"), timeout=PATIENCE):
            yield

    def _report(self, trouble: str) -> None:
        repeated, self.trouble = trouble == self.trouble, trouble
        if not repeated:
            self._tell(trouble)


def _duplicate(path: Path, name: Path) -> None:
    """A second name takes no room on a full disk, but not every file system has them."""
    system.remove(name)
    try:
        os.link(path, name)
    except OSError:
        shutil.copyfile(path, name)


def _mark(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return tr("another running game holds it")
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
