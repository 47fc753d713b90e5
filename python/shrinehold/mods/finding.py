"""Finds the mods that a path stands for, in the same way for the game and for every command."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from shrinehold.content.checking.mod import MANIFEST, Manifest, Mod, list_files
from shrinehold.content.checking.order import open_mod, read_manifest
from shrinehold.content.diagnostic_text import UNPACKED_FROM
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.content.reading.nodes import START, at
from shrinehold.content.reading.reader import Reader
from shrinehold.core import places

ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz")
# Unpacking an archive often puts a mod one folder deeper.
DEPTH = 2


@dataclass
class Found:
    # A zipped mod's folder is in the cache.
    folders: list[Path] = field(default_factory=list)
    # One for each archive that gave no mod.
    faults: list[Diagnostic] = field(default_factory=list)


def reader() -> Reader:
    return Reader(places.cache_of("parsed"))


def find_mods(paths: Iterable[Path]) -> Found:
    """Each path is a mod, a zip, or a folder with some of either. One that is none stays, for the check to refuse."""
    found = Found()
    for path in paths:
        inside = Found()
        for source in sources_in(path) or [path]:
            _open(source, inside)
        found.folders += [each for each in inside.folders if not _superseded(each, inside.folders)]
        found.faults += inside.faults
    return found


def sources_in(path: Path, depth: int = DEPTH) -> list[Path]:
    """The mods' folders and the archives at or below a path."""
    if os.path.lexists(path / MANIFEST) or is_archive(path):
        return [path]
    try:
        below = sorted(each for each in path.iterdir() if not each.name.startswith((".", "__MACOSX"))) if depth else []
    except OSError:
        return []
    # An archive that is no zip cannot be read, and only needs a word if it has not been unpacked beside itself.
    unread = [each for each in below if each.suffix.lower() != ".zip" and is_archive(each)]
    unpacked = {each for each in unread if os.path.isdir(path / each.name.partition(".")[0])}
    return [source for each in below if each not in unpacked for source in sources_in(each, depth - 1)]


def is_archive(path: Path) -> bool:
    return path.suffix.lower() in ARCHIVES and not os.path.isdir(path)


def archive_of(folder: Path) -> Path | None:
    """The zip that a mod's folder was unpacked from."""
    return next((Path(zipped) for out, zipped in list(UNPACKED_FROM.items()) if folder.is_relative_to(out)), None)


def manifest_of(folder: Path) -> Manifest | None:
    return read_manifest(folder, reader(), []).manifest


def sort_out(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Gives what to look for mods in, and the files that lie in no mod. A file of a mod stands for the whole mod."""
    mods: list[Path] = []
    loose: list[Path] = []
    for path in paths:
        if found := mods_at(path):
            mods += found
        else:
            (mods if path.is_dir() else loose).append(path)
    return mods, loose


def mods_at(path: Path) -> list[Path]:
    if not is_archive(path) and (folder := mod_around(path)):
        return [folder]
    return [path] if sources_in(path) else []


def mod_around(path: Path) -> Path | None:
    whole = Path(os.path.abspath(path))
    for folder in (whole, *whole.parents):
        if os.path.lexists(folder / MANIFEST):
            return folder if path.is_absolute() else Path(os.path.relpath(folder))
    return None


def yaml_files(path: Path) -> list[Path]:
    """Those of the mods at a path, or else all that are at or below it."""
    if is_archive(path) or os.path.lexists(path / MANIFEST) or (sources_in(path) and not mod_around(path)):
        return [file for folder in find_mods([path]).folders for file in open_mod(folder, reader(), []).files]
    if not path.is_dir():
        return [path]
    list_files(plain := Mod(path, ""))
    return plain.files


def _open(source: Path, found: Found) -> None:
    if not is_archive(source):
        found.folders.append(source)
        return
    from shrinehold.mods.archives import BadArchive, unpack

    try:
        if source.suffix.lower() != ".zip":
            raise BadArchive("the game reads no archive but a zip", "Unpack it, and remove the archive.")
        # A download of a repository has its name and branch for a top folder.
        if not (folders := [each for each in sources_in(unpack(source), DEPTH + 1) if not is_archive(each)]):
            raise BadArchive(f"there is no `{MANIFEST}` in this zip", "See that it is a mod for Shrinehold.")
        found.folders += folders
    except BadArchive as bad:
        found.faults.append(at(str(source), START, "archive", bad.message, bad.hint))


def _superseded(folder: Path, among: list[Path]) -> bool:
    """A zip gives way to the folder that it was unpacked to, and to a zip of a later version."""
    if not archive_of(folder) or (own := manifest_of(folder)) is None:
        return False
    for other in among:
        if other != folder and (rival := manifest_of(other)) and rival.id == own.id:
            if not archive_of(other) or _later(rival.version, own.version):
                return True
            if not _later(own.version, rival.version) and among.index(other) < among.index(folder):
                return True
    return False


def _later(version: str, than: str) -> bool:
    from packaging.version import InvalidVersion, Version

    try:
        return Version(version) > Version(than)
    except InvalidVersion:
        return False
