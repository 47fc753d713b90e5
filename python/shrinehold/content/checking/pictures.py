"""Finds a definition's picture."""

from dataclasses import replace
from pathlib import Path

from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.named_files import PICTURE, named_file
from shrinehold.content.definition import Problem


def picture_of(entry: Entry, art: object) -> Path | Problem | None:
    if isinstance(art, str) and (writer := entry.writer_of(("art",))):
        return named_file(writer[1].mod, art, PICTURE, ("art",))
    # A mod that patches a definition may bring it a new picture too.
    for layer in reversed(entry.layers):
        if usual := usual_picture(layer.mod, entry.kind, entry.written_id):
            found = named_file(layer.mod, usual, PICTURE, ("art",))
            return replace(found, path=("id",)) if isinstance(found, Problem) else found
    return None


def usual_picture(mod: Mod, kind: str, id: str) -> str | None:
    """The file that is named after the id. Cameras and some programs write the ending in capitals."""
    stem = f"art/{kind}/{id}"
    for ending in _ENDINGS:
        if stem + ending in mod.listing:
            return stem + ending
    return None


_ENDINGS = (*PICTURE.endings, *map(str.upper, PICTURE.endings))
