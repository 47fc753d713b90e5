"""Files that look meant for the game, and that it does not use."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.named_files import PICTURE, RECORDING, tidy_path
from shrinehold.content.checking.pictures import usual_picture
from shrinehold.content.checking.register import Register
from shrinehold.content.definition import Severity
from shrinehold.content.diagnostics import Diagnostic, did_you_mean, quoted
from shrinehold.content.reading.nodes import START, Mapping, Node, Scalar, at, is_null

# Notepad and TextEdit add an ending of their own, which Windows and macOS then hide.
_SECOND_ENDING = re.compile(r"(.+\.(?:ya?ml|po|svg))\.(?:txt|rtf|docx?|odt)", re.IGNORECASE)
_NEARLY_YAML = (".yam", ".ymal", ".yalm", ".yaml_", ".yamll", ".yaml ")
_OTHER_PICTURES = (".gif", ".bmp", ".tga", ".tif", ".tiff", ".avif", ".heic", ".svgz")
_OTHER_RECORDINGS = (".mp3", ".flac", ".opus", ".oga", ".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid")
_MOST_GUESSES = 50  # Each compares a name with every id of its kind.


def stray_files(mod: Mod, register: Register, pictures: set[Path], *, is_the_game: bool) -> Iterator[Diagnostic]:
    """`pictures` are those in use. The game's own `art/` also holds what no definition names."""
    strays = _Strays(mod, register, is_the_game)
    used = {str(path) for path in pictures}
    for name in sorted(mod.listing):
        if not name.endswith((".yaml", ".yml")) and (file := str(mod.folder / name)) not in used:
            yield from (at(file, START, *said) for said in strays.about(name))


Said = tuple[str, str, str, Severity]
"""A diagnostic's code, message, hint and severity."""


class _Strays:
    def __init__(self, mod: Mod, register: Register, is_the_game: bool) -> None:
        self._mod, self._register, self._is_the_game, self._guesses = mod, register, is_the_game, 0

    def about(self, name: str) -> Iterator[Said]:
        stem, ending = posixpath.splitext(name)
        ending = ending.lower()
        if (twice := _SECOND_ENDING.fullmatch(name)) or ending in _NEARLY_YAML:
            meant = twice[1] if twice else f"{stem}.yaml"
            message = f"this file is not read, as its name ends in {quoted(ending)}"
            yield "unused-file", message, f"Save it as plain text, named {quoted(meant)}.", "warning"
        elif ending in (*RECORDING.endings, *_OTHER_RECORDINGS) and not self._is_named(name):
            yield from self._recording(name, stem, ending)
        elif ending in (*PICTURE.endings, *_OTHER_PICTURES):
            yield from self._picture(name, stem, ending)

    def _recording(self, name: str, stem: str, ending: str) -> Iterator[Said]:
        if any(self._is_named(stem + each) for each in RECORDING.endings):
            return  # It is what the one in use was made from.
        if ending in RECORDING.endings:
            id = posixpath.basename(stem).lower()
            kind = next((kind for kind in ("sounds", "music") if id in self._register.by_kind.get(kind, ())), None)
            written = f"{kind or 'sounds'}: [{{patch: {id if kind else 'ui_click'}, file: {name}}}]"
            yield "unused-file", "no sound or piece of music plays this file", f"Name it, as in `{written}`.", "warning"
        else:
            message = f"this recording is not used, as it is not {RECORDING.formats}"
            yield "unused-file", message, "Save it as one of these, and name it in a sound's `file`.", "warning"

    def _picture(self, name: str, stem: str, ending: str) -> Iterator[Said]:
        *folders, id = stem.split("/")
        in_art = bool(folders) and folders[0].lower() == "art"
        kind = folders[1].lower() if in_art and len(folders) == 2 else ""
        if (self._is_the_game and kind not in self._register.by_kind) or id in self._register.lost:
            return
        entry = self._register.entries.get(self._register.address(kind, id.lower()))
        ours = entry is not None and any(layer.mod is self._mod for layer in entry.layers)
        if not (in_art or ours) or any(self._is_named(stem + each) for each in (name[len(stem) :], *PICTURE.endings)):
            return
        if entry is None or (kind and entry.kind != kind and not ours):
            if kind in self._register.by_kind:
                self._guesses += 1
                near = did_you_mean(id, self._register.by_kind[kind]) if self._guesses <= _MOST_GUESSES else ""
                message = f"no id in `{kind}` matches this picture{near}"
            else:
                message = "no definition shows this picture"
            yield "art", message, "Name it `art/<kind>/<id>`, or name the file in `art`.", "warning"
            return
        meant, usual = f"art/{entry.kind}/{entry.id}", usual_picture(self._mod, entry.kind, entry.id)
        if not ours:
            message = f"this picture is not used, as this mod neither defines nor patches `{entry.id}`"
            yield "art", message, f"Add `{entry.kind}: [{{patch: {entry.id}}}]` to one of its files.", "warning"
        elif usual or ("art" in entry.merged.values and not is_null(entry.merged.values["art"])):
            # Beside a picture in use, only a second one in the very same place is a surprise.
            if usual and usual != name and stem == meant and ending in PICTURE.endings:
                yield "art", f"this picture is not used, as {quoted(usual)} is", "Remove one of the two.", "warning"
        elif ending not in PICTURE.endings:
            message = f"this picture is not used, as it is not {PICTURE.formats}"
            yield "art", message, f"Save it as `{meant}.png`.", "warning"
        elif stem.lower() == meant:
            severity: Severity = "error" if ending == ".svg" else "warning"
            yield "art", "this picture's path is in the wrong letter case", f"Rename it to `{meant}{ending}`.", severity
        else:
            message = f"this picture is not where that of `{entry.id}` is looked for"
            yield "art", message, f"Move it to `{meant}{ending}`, or name it in `art`.", "warning"

    def _is_named(self, name: str) -> bool:
        """Where some of the mod could not be read, any file may be named there."""
        return name.casefold() in self._named or bool(self._register.lost)

    @cached_property
    def _named(self) -> set[str]:
        """Also by a definition that is broken, or whose file a later mod has replaced."""
        layers = (layer for entry in self._register.entries.values() for layer in entry.layers)
        return {name.casefold() for layer in layers if layer.mod is self._mod for name in _files_in(layer.node, set())}


def _files_in(node: Node, seen: set[int]) -> Iterator[str]:
    if isinstance(node, Scalar):
        if "." in node.text:
            yield tidy_path(node.text)
    elif id(node) not in seen:
        seen.add(id(node))
        for inner in node.values.values() if isinstance(node, Mapping) else node.items:
            yield from _files_in(inner, seen)
