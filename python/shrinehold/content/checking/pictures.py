"""Finds a definition's picture, by rules that give the same answer on every system."""

import difflib
import os
import posixpath
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.register import Register
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import Diagnostic, did_you_mean, quoted
from shrinehold.content.reading.nodes import START, at


def picture_of(entry: Entry, art: object) -> Path | Problem | None:
    if isinstance(art, str) and (writer := entry.writer_of(("art",))):
        return _named(writer[1].mod, art)
    # A mod that patches a definition may bring it a new picture too.
    for layer in reversed(entry.layers):
        if (usual := f"art/{entry.kind}/{entry.id}.svg") in layer.mod.listing:
            found = _named(layer.mod, usual)
            return Problem(("id",), found.message, found.hint, code="art") if isinstance(found, Problem) else found
    return None


def unused_pictures(mod: Mod, register: Register, used: set[Path]) -> Iterator[Diagnostic]:
    """A picture that is nearly where it would be found was surely meant to be."""
    for name in sorted(each for each in mod.listing if each[:4].lower() == "art/"):
        _, kind, *rest = name.split("/")
        if kind.lower() not in register.by_kind or len(rest) != 1 or mod.folder / name in used:
            continue
        id, ending = posixpath.splitext(rest[0])
        meant = f"art/{kind.lower()}/{id.lower()}.svg"
        file = str(mod.folder / name)
        if meant in mod.listing and meant != name:
            continue
        if id.lower() in register.by_kind[kind.lower()] and name != meant:
            if ending.lower() == ".svg":
                yield at(
                    file, START, "art", "this picture's path is in the wrong letter case", f"Rename it to `{meant}`."
                )
            else:
                yield at(
                    file,
                    START,
                    "art",
                    "this picture is not used, as it is not SVG",
                    f"Save it as `{meant}`.",
                    "warning",
                )
        elif ending == ".svg" and id not in register.by_kind[kind.lower()] and id not in register.lost:
            message = f"no id in `{kind}` matches this picture{did_you_mean(id, register.by_kind[kind.lower()])}"
            yield at(file, START, "art", message, "Name the file after the id, or name the file in `art`.", "warning")


def _named(mod: Mod, written: str) -> Path | Problem:
    def wrong(what: str, hint: str) -> Problem:
        return Problem(("art",), f"`art` names {quoted(written)}, which {what}", hint, code="art")

    name = posixpath.normpath(written.replace("\\", "/"))
    inside = "Put the picture in the mod's folder, and give its path from there, such as `art/tower.svg`."
    if PureWindowsPath(name).anchor or name.split("/")[0] in ("..", "~") or ":" in name:
        return wrong("is outside the mod", inside)
    if mod.id.endswith("/") and name not in mod.listing and _exists_exactly(mod.folder, name):
        # The folder of a loose file is not listed, as it may be anything.
        mod.listing.add(name)
    if name not in mod.listing:
        if same := sorted(each for each in mod.listing if each.casefold() == name.casefold()):
            return wrong("is in the wrong letter case", f"Write {quoted(same[0])}.")
        pictures = sorted(each for each in mod.listing if each.lower().endswith(".svg"))[:500]
        near = [each for each in pictures if posixpath.basename(each) == posixpath.basename(name)]
        near = near or difflib.get_close_matches(name[:200], pictures, n=1, cutoff=0.7)
        return wrong("is not in the mod" + (f"; did you mean {quoted(near[0])}?" if near else ""), inside)
    path = mod.folder / name
    if not mod.holds(path):
        return wrong("is a link that leads outside the mod", inside)
    if not name.lower().endswith(".svg"):
        return wrong("is not an SVG file", "Save the picture as SVG.")
    return path


def _exists_exactly(folder: Path, name: str) -> bool:
    for part in name.split("/"):
        if not (os.path.isdir(folder) and os.access(folder, os.R_OK) and part in os.listdir(folder)):
            return False
        folder /= part
    return True
