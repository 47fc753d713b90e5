"""Draws definitions' pictures on demand, and knows beforehand all that each depends on."""

import functools
from dataclasses import replace
from pathlib import Path

from shrinehold.art import ArtError, Picture
from shrinehold.art.bitmaps import Bitmap, format_of
from shrinehold.art.document import decode
from shrinehold.art.rasterising import may_need_rasterising
from shrinehold.content.cache import code_digest, digest
from shrinehold.content.checking.check import Checked
from shrinehold.content.definition import Definition
from shrinehold.content.diagnostics import BrokenContent
from shrinehold.core import places
from shrinehold.mods.building.looks import Drawings, look_of, new_studio, picture_bytes, picture_diagnostic


class Painter:
    def __init__(self, checked: Checked) -> None:
        self.studio = new_studio()
        self._origins = checked.origins
        self._source = functools.cache(self._read)
        self._drawings = Drawings(self.studio)
        self.recipe = digest(_code(), self._drawings.art)

    def drawing(self, definition: Definition) -> str:
        """The text of the definition's own picture, or nothing if the game is to make one."""
        path = self._origins[definition.address].picture
        return self._source(path) if path else ""

    def paint(self, definition: Definition) -> tuple[Picture, Picture] | None:
        """Its figure and its card's window."""
        drawing = self.drawing(definition)
        origin = self._origins[definition.address]
        if (look := look_of(definition, drawing)) is None:
            return None
        try:
            if drawing and not Bitmap.from_text(drawing):
                self.studio.read(drawing.encode())
            # An enemy's hearts are part of its portrait. A building's would only clutter its card.
            return self.studio.figure(look), self.studio.window(look if look.type == "enemy" else replace(look, body=1))
        except ArtError as error:
            raise BrokenContent([picture_diagnostic(origin.picture or Path(origin.file), error)]) from None

    def named(self, name: str) -> Picture:
        try:
            return self.studio.picture(name)
        except ArtError as error:
            raise BrokenContent([picture_diagnostic(places.content() / "art" / f"{name}.svg", error)]) from None

    def _read(self, path: Path) -> str:
        try:
            data = picture_bytes(path)
            # Plain SVG is its own drawing, and is checked only if it has to be painted.
            if not format_of(data) and "<" in (text := decode(data)) and not may_need_rasterising(text):
                return text
            return self._drawings.read(path, data)
        except ArtError as error:
            raise BrokenContent([picture_diagnostic(path, error)]) from None


@functools.cache
def _code() -> str:
    return code_digest(Path(__file__).parent)
