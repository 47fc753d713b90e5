"""Notices when content files change."""

import contextlib
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from shrinehold.content.checking.ignoring import GITIGNORE
from shrinehold.mods.finding import ARCHIVES, DEPTH

WATCHED = (".yaml", ".yml", ".svg", ".png", ".webp", ".jpg", ".jpeg", ".ogg", ".wav", ".po", ".ttf", ".otf", ".woff2")
# An editor may save in several steps.
SETTLE_SECONDS = 0.05


class Watch:
    """Compares listings, so it also sees an edit made during a build, and a folder that is replaced or comes back."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self._seen = self._listing()

    def changed(self) -> bool:
        """Whether anything has changed since this was last asked."""
        before, self._seen = self._seen, self._listing()
        return before != self._seen

    def wait(self) -> None:
        import watchfiles

        while not self.changed():
            # The system's notices only end the wait early. Some file systems give none.
            try:
                next(watchfiles.watch(*self.folders, rust_timeout=1000, yield_on_timeout=True), None)
            except OSError:
                time.sleep(1)
        time.sleep(SETTLE_SECONDS)
        self.changed()

    def _listing(self) -> dict[str, tuple[int, int, int]]:
        listing = {}
        for path in (path for folder in self.folders for path in _watched(str(folder))):
            with contextlib.suppress(OSError):
                status = os.stat(path)
                listing[path] = (status.st_ctime_ns, status.st_mtime_ns, status.st_size)
        return listing


def _watched(path: str) -> Iterator[str]:
    """Links are followed for as many levels as mods are looked for, so no circle of them is endless."""
    if os.path.isfile(path):
        yield path
    waiting = [(path, DEPTH)]
    for folder, links in waiting:
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for each in entries:
                if each.name == GITIGNORE or (each.name[0] != "." and each.name.lower().endswith(WATCHED + ARCHIVES)):
                    yield each.path
                if each.name[0] != "." and (links > 0 or not each.is_symlink()) and each.is_dir():
                    waiting.append((each.path, links - 1))
