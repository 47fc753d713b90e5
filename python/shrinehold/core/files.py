"""Writing a file so that nothing is lost if the game is killed or the disk is full."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from shrinehold.core import system


def write_whole(path: Path, data: bytes) -> None:
    """Leaves either all of `data` or what was there before. Raises OSError."""
    with drafted(path.with_name(f".{path.name}.{os.getpid()}"), data) as draft:
        system.replace(draft, path)


@contextlib.contextmanager
def drafted(draft: Path, data: bytes) -> Iterator[Path]:
    """All of `data` is on the disk before the block begins, which is to give the draft its real name."""
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
