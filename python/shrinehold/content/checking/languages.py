"""Finds the translations and fonts in each mod. Of two mods that translate one text, the later wins."""

import os
import posixpath
from collections.abc import Sequence
from pathlib import Path

from shrinehold.content.checking.mod import Mod, leads_out
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.language.catalogue import CODE, FOLDER, Language
from shrinehold.content.reading.nodes import START, at
from shrinehold.core import system

FONT_ENDINGS = (".ttf", ".otf", ".woff2")
FONT_MARKS = (b"\0\1\0\0", b"true", b"OTTO", b"wOF2")
MAX_FONT_BYTES = 40 * 1024 * 1024


def read_languages(mods: Sequence[Mod], diagnostics: list[Diagnostic]) -> dict[str, Language]:
    languages: dict[str, Language] = {}
    fonts: list[tuple[str, Path]] = []
    for mod in mods:
        for name in sorted(each for each in mod.listing if each.lower().endswith((".po", *FONT_ENDINGS))):
            path, (folder, file) = mod.folder / name, posixpath.split(name)
            code, ending = posixpath.splitext(file)
            if ending.lower() != ".po" and folder != FOLDER:
                continue
            if folder != FOLDER or not CODE.fullmatch(code) or ending != ending.lower():
                diagnostics.append(_misnamed(path, code, ending.lower()))
            elif not mod.holds(path):
                diagnostics.append(leads_out(path))
            elif ending == ".po":
                # Most checks have no translation, and do not wait for this import.
                from shrinehold.content.language.po_file import PoFile

                po = PoFile(path)
                po.add_to(languages.setdefault(code, Language()))
                diagnostics += po.diagnostics
            elif fault := _font_fault(path):
                diagnostics.append(
                    at(str(path), START, "translation", fault, "Use a TTF, OTF or WOFF2 file of 40 MB or less.")
                )
            else:
                fonts.append((code, path))
    for code, path in fonts:
        if code in languages:
            languages[code].fonts.append(os.fsencode(path.absolute()).decode(errors="replace"))
        else:
            message = f"this font is not used, as no mod has `{FOLDER}/{code}.po`"
            diagnostics.append(
                at(str(path), START, "translation", message, "Name it as that file is named.", "warning")
            )
    return languages


def _misnamed(path: Path, code: str, ending: str) -> Diagnostic:
    first, *rest = code.replace("-", "_").split("_")
    tidy = "_".join([first.lower(), *(each.upper() if len(each) == 2 else each.title() for each in rest)])
    if CODE.fullmatch(tidy):
        hint = f"Make it {quoted(f'{FOLDER}/{tidy}{ending}')}."
    else:
        hint = f"Name it after its language's code, as in `{FOLDER}/de{ending}` or `{FOLDER}/pt_BR{ending}`."
    return at(str(path), START, "translation", "the game would not find this file", hint)


def _font_fault(path: Path) -> str:
    try:
        if not path.is_file() or path.stat().st_size > MAX_FONT_BYTES:
            return "this font is too large, or is not an ordinary file"
        with open(path, "rb") as file:
            return "" if file.read(4) in FONT_MARKS else "this file is not a font"
    except OSError as error:
        return f"cannot read this font: {system.cause(error)}"
