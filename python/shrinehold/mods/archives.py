"""Mods as zips. One is unpacked into the cache, and from there on is a folder like any other."""

import contextlib
import io
import os
import shutil
import stat
import time
import zipfile
import zlib
from functools import partial
from pathlib import Path

from shrinehold.content.cache import FORGET_AFTER_SECONDS, digest
from shrinehold.content.checking.ignoring import GITIGNORE
from shrinehold.content.checking.mod import MAX_FILES, Mod
from shrinehold.content.diagnostic_text import UNPACKED_FROM
from shrinehold.content.diagnostics import quoted
from shrinehold.core import places, system
from shrinehold.core.system import unportable
from shrinehold.mods.building.folder import NotOurs, Output, publish, scratch

MB = 1024 * 1024
MAX_FILE_BYTES = 64 * MB
MAX_BYTES = 512 * MB  # Unpacked, in all.
MAX_DEPTH = 32
# zipfile unpacks the other methods with no limit on what comes out.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ENCRYPTED = 0x41
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
PACK_AGAIN = "Ask its author for a zip made with `shrinehold pack`."


class BadArchive(Exception):
    def __init__(self, message: str, hint: str = PACK_AGAIN) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


def unpack(archive: Path) -> Path:
    """Gives the folder that holds what the zip does, which is the same for every edition of it. Raises BadArchive."""
    name = digest(os.fsencode(os.path.abspath(archive)))
    try:
        status = archive.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_BYTES:
            raise BadArchive(f"this zip is past the limit of {MAX_BYTES // MB} MB, or is not an ordinary file")
        with _open(archive) as opened:
            outputs = [
                Output(f"{archive.name}/{path}", digest(f"{status.st_mtime_ns} {each.CRC}"), partial(opened.read, each))
                for path, each in _checked(opened.infolist()).items()
            ]
            try:
                publish(out := places.cache() / "unpacked" / name, outputs)
                _sweep(out)
            except (OSError, NotOurs):
                publish(out := scratch() / "unpacked" / name, outputs)
    except DAMAGE:
        raise BadArchive("this is not a zip, or it is damaged", "Download or copy it again.") from None
    except OSError as error:
        raise BadArchive(f"cannot unpack this zip: {system.cause(error)}", "See that you may read it.") from None
    UNPACKED_FROM[str(out / archive.name)] = str(archive)
    return out / archive.name


def pack(mod: Mod) -> bytes:
    """The same files give the same bytes. Raises BadArchive for what `unpack` would refuse, and OSError."""
    names = sorted(name for name in mod.listing if not name.lower().endswith(".zip"))
    if outside := next((name for name in names if not mod.holds(mod.folder / name)), None):
        raise BadArchive(f"{quoted(outside)} is a link that leads out of the mod", "Copy it in, or ignore it.")
    members = {name: zipfile.ZipInfo(f"{mod.id}/{name}") for name in names if (mod.folder / name).is_file()}
    for name, member in members.items():
        member.file_size, member.compress_type = (mod.folder / name).stat().st_size, zipfile.ZIP_DEFLATED
        member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
    _checked(list(members.values()))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, member in members.items():
            archive.writestr(member, (mod.folder / name).read_bytes())
    return packed.getvalue()


def _open(archive: Path) -> zipfile.ZipFile:
    """macOS writes names in UTF-8 without saying so, and older programs in the zip's own code page."""
    try:
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(archive)


def _checked(entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """The files by their paths, each of which stays inside the folder and means the same on every system."""
    if len(entries) > 2 * MAX_FILES or sum(each.file_size for each in entries) > MAX_BYTES:
        raise BadArchive(f"this mod is past the limit of {MAX_FILES:,} files or {MAX_BYTES // MB} MB, unpacked")
    members: dict[str, zipfile.ZipInfo] = {}
    spelt: dict[str, tuple[str, bool]] = {}
    for each in entries:
        name = each.filename.replace("\\", "/")  # As Windows PowerShell writes them.
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if name.startswith("/") or ".." in parts:
            raise BadArchive(f"{quoted(name)} leads out of the zip")
        if not parts or name.endswith("/") or any(map(_is_clutter, parts)):
            continue
        if fault := _fault(each, parts):
            raise BadArchive(f"{quoted(name)} {fault}")
        for depth in range(1, len(parts) + 1):
            path, is_file = "/".join(parts[:depth]), depth == len(parts)
            if spelt.setdefault(path.casefold(), (path, is_file)) != (path, is_file) or path in members:
                raise BadArchive(f"{quoted(path)} is there twice, if letter case does not count")
        members[path] = each
    return members


def _is_clutter(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name != GITIGNORE)


def _fault(member: zipfile.ZipInfo, parts: list[str]) -> str | None:
    if why := next(filter(None, map(unportable, parts)), None):
        return f"is a name that does not work on every system: {why}"
    if len(parts) > MAX_DEPTH:
        return f"lies deeper than the limit of {MAX_DEPTH} folders"
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a link"
    if member.flag_bits & ENCRYPTED:
        return "needs a password"
    if member.compress_type not in METHODS:
        return "is not compressed in the usual way, with Deflate"
    if member.file_size > MAX_FILE_BYTES:
        return f"is larger than the limit of {MAX_FILE_BYTES // MB} MB"
    return None


def _sweep(used: Path) -> None:
    """Forgets the zips that nobody has read for long."""
    with contextlib.suppress(OSError):
        os.utime(used)
        for old in used.parent.glob("[!.]*"):
            if old.stat().st_mtime < time.time() - FORGET_AFTER_SECONDS:
                shutil.rmtree(old)
