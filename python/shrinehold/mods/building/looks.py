"""Joins definitions to the art: what a card or an enemy looks like, and whether its picture can be drawn."""

import functools
import os
from collections.abc import Iterator
from pathlib import Path

import shrinehold.art
from shrinehold.art import ArtError, Layer, Look, Studio
from shrinehold.art.bitmaps import MAX_FILE_BYTES
from shrinehold.content.cache import Cache, code_digest, digest
from shrinehold.content.definition import Definition
from shrinehold.content.diagnostics import Diagnostic
from shrinehold.core import places, system
from shrinehold.core.progress import with_progress


def new_studio() -> Studio:
    return Studio(places.content() / "art")


def art_digest(studio: Studio) -> str:
    """Of all that a picture depends on beside its own file: the code that draws it, and the parts that it may use."""
    art = places.content() / "art"
    return digest(_code(), *(each for name in studio.names() for each in (name, (art / f"{name}.svg").read_bytes())))


def look_of(definition: Definition, drawing: str | None) -> Look | None:
    """Nothing for a definition that has no picture and gets none made, such as a difficulty."""
    facets = definition.facets()
    if not (drawing or facets.get("type")):
        return None
    type = next(iter(facets.get("type", ())), "spell")
    return Look(
        id=definition.id,
        drawing=drawing or None,
        type=type,
        element=next(iter(facets.get("element", ())), None),
        armour=tuple(Layer(tuple(layer.types), layer.pieces) for layer in getattr(definition, "armour", ())),
        body=getattr(definition, "body", 1),
        traits=tuple(getattr(definition, "traits", ())),
        side="foe" if type in ("monster", "boss") else "friend",
    )


def picture_bytes(path: Path) -> bytes:
    """One byte past the limit is enough for the studio to refuse it."""
    try:
        if not path.is_file():
            raise ArtError("this picture is not an ordinary file", "Replace it with one.")
        with open(path, "rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise ArtError(f"cannot read this picture: {system.cause(error)}", "See that you may read it.") from None


class Drawings:
    """Reads pictures' files for `Look.drawing`. One that has passed is not read through again until it changes."""

    def __init__(self, studio: Studio) -> None:
        self._studio, self._passed, self.art = studio, Cache(places.cache_of("drawn")), art_digest(studio)

    def read(self, path: Path, data: bytes) -> str:
        name, seal = os.path.abspath(path), digest(self.art, data)
        if (kept := self._passed.recall(name, seal)) is None:
            self._passed.keep(name, seal, kept := self._studio.read(data).encode())
        return kept.decode()


def check_pictures(paths: list[Path]) -> Iterator[Diagnostic]:
    drawings = Drawings(new_studio())
    for path in with_progress(paths, "Checking pictures"):
        try:
            drawings.read(path, picture_bytes(path))
        except ArtError as error:
            yield picture_diagnostic(path, error)


def picture_diagnostic(path: Path, error: ArtError) -> Diagnostic:
    hint = error.hint or "Correct the picture, or export it again."
    return Diagnostic(str(path), error.line or 1, error.column or 1, "error", "picture", error.message, hint)


@functools.cache
def _code() -> str:
    return code_digest(Path(shrinehold.art.__file__).parent, Path(__file__))
