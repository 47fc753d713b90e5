"""Writing a file so that nothing is lost if the game is killed or the disk is full."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Leaves either all of `data` or what was there before. Raises OSError."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
