"""Shows one of the player's folders in the system's file manager."""

from collections.abc import Callable
from pathlib import Path

from godot import OS
from shrinehold.core.language import tr


def open_folder(folder: Path, tell: Callable[[str], None]) -> None:
    """It is made first if need be. `tell` hears why that failed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        tell(tr("Cannot make {folder}: {cause}", folder=folder, cause=error.strerror))
    else:
        OS.shell_open(folder.as_uri())
