"""Finds a file that a definition names, by rules that give the same answer on every system."""

import difflib
import os
import posixpath
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from shrinehold.content.checking.mod import Mod
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import quoted


class FileType(NamedTuple):
    noun: str
    formats: str
    endings: tuple[str, ...]
    example: str
    code: str
    """Of its diagnostics."""


PICTURE = FileType(
    "picture", "SVG, PNG, WebP or JPEG", (".svg", ".png", ".webp", ".jpg", ".jpeg"), "art/tower.png", "art"
)
RECORDING = FileType("recording", "OGG or WAV", (".ogg", ".wav"), "sounds/horn.ogg", "recording")


def tidy_path(written: str) -> str:
    return posixpath.normpath(written.replace("\\", "/"))


def named_file(mod: Mod, written: str, type: FileType, key: KeyPath) -> Path | Problem:
    def wrong(what: str, hint: str) -> Problem:
        return Problem(key, f"`{key[-1]}` names {quoted(written)}, which {what}", hint, code=type.code)

    name = tidy_path(written)
    inside = f"Put the {type.noun} in the mod's folder, and give its path from there, such as `{type.example}`."
    if PureWindowsPath(name).anchor or name.split("/")[0] in ("..", "~") or ":" in name:
        return wrong("is outside the mod", inside)
    if mod.id.endswith("/") and name not in mod.listing and _exists_exactly(mod.folder, name):
        # The folder of a loose file is not listed, as it may be anything.
        mod.listing.add(name)
    if name not in mod.listing:
        if same := sorted(each for each in mod.listing if each.casefold() == name.casefold()):
            return wrong("is in the wrong letter case", f"Write {quoted(same[0])}.")
        others = sorted(each for each in mod.listing if each.lower().endswith(type.endings))[:500]
        near = [each for each in others if posixpath.basename(each) == posixpath.basename(name)]
        near = near or difflib.get_close_matches(name[:200], others, n=1, cutoff=0.7)
        return wrong("is not in the mod" + (f"; did you mean {quoted(near[0])}?" if near else ""), inside)
    path = mod.folder / name
    if not mod.holds(path):
        return wrong("is a link that leads outside the mod", inside)
    if not name.lower().endswith(type.endings):
        return wrong(f"is not {type.formats}", f"Save the {type.noun} as one of these.")
    return path


def _exists_exactly(folder: Path, name: str) -> bool:
    for part in name.split("/"):
        if not (os.path.isdir(folder) and os.access(folder, os.R_OK) and part in os.listdir(folder)):
            return False
        folder /= part
    return True
