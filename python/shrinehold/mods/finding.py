"""What the paths on a command line mean: mods, files of a mod, folders of mods, or files by themselves."""

import os
from collections.abc import Iterable
from pathlib import Path

from shrinehold.content.checking.mod import MANIFEST


def sort_out(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Gives the mods' folders, and the files that lie in no mod. A file of a mod stands for the whole mod."""
    mods: list[Path] = []
    loose: list[Path] = []
    for path in paths:
        if found := mods_at(path):
            mods += found
        elif path.is_dir():
            mods.append(path)
        else:
            loose.append(path)
    return mods, loose


def mods_at(path: Path) -> list[Path]:
    return [folder] if (folder := mod_around(path)) else mods_in(path)


def mod_around(path: Path) -> Path | None:
    whole = Path(os.path.abspath(path))
    for folder in (whole, *whole.parents):
        if os.path.lexists(folder / MANIFEST):
            return folder if path.is_absolute() else Path(os.path.relpath(folder))
    return None


def mods_in(folder: Path) -> list[Path]:
    try:
        return sorted(each for each in folder.iterdir() if each.name[0] != "." and os.path.lexists(each / MANIFEST))
    except OSError:
        return []
