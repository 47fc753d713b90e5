"""Notices when content files change."""

import contextlib
import os
import time
from collections.abc import Sequence
from pathlib import Path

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
        for folder in self.folders:
            for top, folders, names in os.walk(folder):
                folders[:] = [name for name in folders if not name.startswith(".")]
                for name in names:
                    if name.lower().endswith(WATCHED) and not name.startswith("."):
                        with contextlib.suppress(OSError):
                            status = os.stat(path := os.path.join(top, name))
                            listing[path] = (status.st_ctime_ns, status.st_mtime_ns, status.st_size)
        return listing
