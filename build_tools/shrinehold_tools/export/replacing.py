"""Puts a new export in the place of an earlier one. A file is deleted only if its bytes are those that we wrote."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

import msgspec

from shrinehold.core import system
from shrinehold.core.files import write_whole

RECORD = "game/exported.json"
# For each file, the hash that it has. While an export is being moved in, a file may have the old or the new one.
Record = dict[str, list[str]]


def move_in(made: Path, out: Path, lasts: Callable[[str], bool]) -> Path | None:
    """Returns the folder that now holds the files that were in the way, if any were.

    The user's other files are never moved, so a kill at any point loses none. `lasts` picks earlier files that stay.
    """
    new = {file.relative_to(made).as_posix(): _hash(file) for file in made.rglob("*") if _is_file(file)}
    earlier = _read(out)
    if earlier is None:  # Any file in its folders may be an earlier export's, and would get mixed up with the new ones.
        in_the_way = [entry.name for entry in made.iterdir() if os.path.lexists(out / entry.name)]
    else:
        in_the_way = [name for name in new if _is_foreign(out / name, [new[name], *earlier.get(name, ())])]
    aside = _put_aside(out, in_the_way) if in_the_way else None
    earlier = earlier or {}
    _write(out, earlier | {name: [*earlier.get(name, ()), hashed] for name, hashed in new.items()})
    for name in earlier.keys() - new.keys():
        if not lasts(name) and not _is_foreign(out / name, earlier[name]):
            _remove(out / name)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        system.replace(made / name, out / name)
    lasting = {name: hashes for name, hashes in earlier.items() if lasts(name)}
    _write(out, lasting | {name: [hashed] for name, hashed in new.items()})
    return aside


def _is_file(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def _hash(file: Path) -> str:
    if file.is_symlink():
        return f"link to {os.readlink(file)}"
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha1").hexdigest()


def _is_foreign(path: Path, ours: list[str]) -> bool:
    return os.path.lexists(path) and not (_is_file(path) and _hash(path) in ours)


def _put_aside(out: Path, names: list[str]) -> Path:
    aside = next(folder for n in count(1) if not os.path.lexists(folder := out / f"kept-{n}"))
    for name in names:
        (aside / name).parent.mkdir(parents=True, exist_ok=True)
        system.replace(out / name, aside / name)
    return aside


def _remove(file: Path) -> None:
    """With the folders that it leaves empty. The record keeps the export's own from being one."""
    system.remove(file)
    with contextlib.suppress(OSError):
        os.removedirs(file.parent)


def _read(out: Path) -> Record | None:
    try:
        record = msgspec.json.decode((out / RECORD).read_bytes(), type=Record)
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    return {name: hashes for name, hashes in record.items() if not name.startswith("/") and ".." not in name.split("/")}


def _write(out: Path, record: Record) -> None:
    (out / RECORD).parent.mkdir(exist_ok=True)
    write_whole(out / RECORD, msgspec.json.encode(record, order="sorted"))
