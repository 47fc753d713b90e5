"""Joins definitions to the art: what a card or an enemy looks like, and whether its picture can be drawn."""

from collections.abc import Iterator
from pathlib import Path

from shrinehold.art import MAX_BYTES, ArtError, Layer, Look, Studio
from shrinehold.content.definition import Definition
from shrinehold.content.diagnostics import Diagnostic
from shrinehold_tools import places
from shrinehold_tools.progress import with_progress


def new_studio() -> Studio:
    return Studio(places.content() / "art")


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
        side="foe" if type == "monster" else "friend",
    )


def picture_bytes(path: Path) -> bytes:
    """One byte past the limit is enough for the studio to refuse it."""
    try:
        if not path.is_file():
            raise ArtError("this picture is not an ordinary file", "Replace it with an SVG file.")
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ArtError(f"cannot read this picture: {error.strerror}", "See that you may read it.") from None


def check_pictures(paths: list[Path]) -> Iterator[Diagnostic]:
    studio = new_studio()
    for path in with_progress(paths, "Checking pictures"):
        try:
            studio.read(picture_bytes(path))
        except ArtError as error:
            yield picture_diagnostic(path, error)


def picture_diagnostic(path: Path, error: ArtError) -> Diagnostic:
    hint = error.hint or "Correct the picture, or export it again as plain SVG."
    return Diagnostic(str(path), error.line or 1, error.column or 1, "error", "picture", error.message, hint)
