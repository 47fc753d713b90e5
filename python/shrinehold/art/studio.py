"""The one way in: names, drawings and looks go in, and finished pictures come out."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from shrinehold.art.bitmaps import Bitmap, format_of, read_bitmap
from shrinehold.art.branches import fitted_out, has_gear, livery_of
from shrinehold.art.document import ArtError, Element, decode, parse
from shrinehold.art.figures import dress, hearts, loose_piece
from shrinehold.art.look import Facing, Layer, Look
from shrinehold.art.marks import Drawing, Pasted
from shrinehold.art.ordinary import paste
from shrinehold.art.parts import Reader, is_part, part, use
from shrinehold.art.picture import Picture
from shrinehold.art.portraits import portrait
from shrinehold.art.rasterising import may_need_rasterising, needs_rasterising, rasterise
from shrinehold.art.shading import finish
from shrinehold.art.stand_ins import stand_in, variant
from shrinehold.art.stylesheet import inline_styles
from shrinehold.art.windows import BACKDROPS, filled_window, window

LARGEST = 4096
"""The longest side that an author's part may have, in units."""


class Studio:
    """Draws from the parts in one folder. It remembers what it has read, so make a new one when they change."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._parts: dict[str, Element] = {}
        self._body = lru_cache(maxsize=256)(_body)
        self._dressed = lru_cache(maxsize=64)(self._dress)
        # Made-up pictures come in few variants, so a large mod without art is drawn almost wholly from these.
        self._figures = lru_cache(maxsize=1024)(self._figure)
        self._windows = lru_cache(maxsize=1024)(self._window)
        # Seeking in a replay makes the whole screen anew.
        self._pictures = lru_cache(maxsize=1024)(self._picture)
        self._portraits = lru_cache(maxsize=256)(self._portrait)

    @cached_property
    def _files(self) -> dict[str, Path]:
        files = {
            path.relative_to(self._folder).with_suffix("").as_posix(): path for path in self._folder.rglob("*.svg")
        }
        return dict(sorted(files.items()))

    def names(self) -> list[str]:
        """Every drawing in the folder, such as `icons/money`."""
        return list(self._files)

    def picture(self, name: str, *, shadow: bool = True, side: str | None = None) -> Picture:
        """`side` is the colour of whatever is painted `side`."""
        return self._pictures(name, shadow, side)

    def read(self, data: bytes) -> str:
        """An author's file as text for `Look.drawing`. Raises ArtError unless it can be drawn."""
        if format_of(data):
            return read_bitmap(data).text
        text = decode(data)
        # An empty file is refused here, though an empty `drawing` asks for a made-up picture.
        if not is_part(root := parse(text)) and may_need_rasterising(text):
            inline_styles(root)
            if needs_rasterising(root):
                return rasterise(root).text
        # A mistake may lie in what shows only from one side.
        turns = re.search(r"\b(front|back|side-on|head-on)\b", text)
        facings: tuple[Facing, ...] = ("east", "north", "south") if turns else ("east",)
        for facing in facings:
            _check_size(self._dressed(Look(drawing=text, facing=facing), 0), facing)
        if is_part(root) and has_gear(root):
            _check_size(self._branched(Look(type="defender"), [Look(drawing=text)]), "east")
        self._backdrop(Look(drawing=text))
        return text

    def figure(self, look: Look, *, shadow: bool = True) -> Picture:
        """The thing alone, as it stands in the world or lies on a button, wearing what it has left."""
        return self._figures(replace(look, id=""), variant(look), shadow)

    def branched(self, defender: Look, branches: Sequence[Look]) -> Picture:
        """A defender in the gear of the branches that it has taken, and in the livery of the first that has one."""
        return finish(self._branched(defender, branches)) if branches else self.figure(defender)

    def window(self, look: Look) -> Picture:
        """The picture on a card."""
        return self._windows(replace(look, id=""), variant(look))

    def portrait(self, look: Look) -> Picture:
        """The head in a round frame, before the colour of its side, and anchored at its middle."""
        return self._portraits(look)

    def piece(self, layer: Layer) -> Picture:
        """The piece that this layer loses next, alone and anchored at its middle."""
        return finish(loose_piece(layer, self._find))

    def hearts(self, body: int) -> Picture:
        """The hearts alone, to set at `top` over a figure drawn with a body of 1."""
        return self.compose("object", *hearts(body, 0))

    def compose(self, style: str, *uses: Element) -> Picture:
        """A picture of several parts that share one silhouette."""
        return finish(Reader(self._find).read(part(style, *uses)))

    def _picture(self, name: str, shadow: bool, side: str | None) -> Picture:
        try:
            root = self._find(name)
        except ValueError as problem:
            raise ArtError(str(problem)) from None
        drawn = part(root.attributes["data-part"], use(name, side=side)) if side else root
        return finish(Reader(self._find).read(drawn), root.view(), shadow=shadow)

    def _portrait(self, look: Look) -> Picture:
        return portrait(self._dressed(look, variant(look)), look.side)

    def _figure(self, look: Look, dice: int, shadow: bool) -> Picture:
        return finish(self._dressed(look, dice), shadow=shadow)

    def _branched(self, defender: Look, branches: Sequence[Look]) -> Drawing:
        bodies = [self._body(each.drawing) if each.drawing else None for each in branches]
        livery = next(filter(None, map(livery_of, bodies)), "")
        geared = [body for body in bodies if isinstance(body, Element) and has_gear(body)]
        plain = [each for each, body in zip(branches, bodies, strict=True) if not has_gear(body)]
        emblems = [self._dressed(each, variant(each)) for each in plain]
        figure = self._dressed(replace(defender, livery=livery), variant(defender))
        return fitted_out(figure, geared, emblems, self._find)

    def _window(self, look: Look, dice: int) -> Picture:
        if look.drawing and isinstance(body := self._body(look.drawing), Pasted) and body.opaque:
            return filled_window(body)
        return window(look, self._dressed(look, dice), self._backdrop(look), self._find, mirrored=dice % 2 == 1)

    def _dress(self, look: Look, dice: int) -> Drawing:
        if look.drawing:
            return dress(look, self._body(look.drawing), self._find, {})
        body, slots = stand_in(look, dice, self._files, self._find)
        return dress(look, body, self._find, slots)

    def _backdrop(self, look: Look) -> str:
        """The one that the drawing asks for, or else its type's."""
        known = [name.removeprefix("backdrops/") for name in self._files if name.startswith("backdrops/")]
        known = [name for name in known if "data-sky" in self._find(f"backdrops/{name}").attributes]
        body = self._body(look.drawing) if look.drawing else None
        name = look.type if look.type in known else BACKDROPS.get(look.type, "defender")
        if isinstance(body, Element) and (name := body.attributes.get("data-backdrop", name)) not in known:
            raise body.error(f"`data-backdrop` cannot be `{name[:60]}`", f"Use one of: {', '.join(known)}.")
        return f"backdrops/{name}"

    def _find(self, name: str) -> Element:
        if name not in self._parts:
            if name not in self._files:
                near = difflib.get_close_matches(name[:100], self._files, n=1)
                raise ValueError(f"there is no part `{name[:60]}`" + (f"; did you mean `{near[0]}`?" if near else ""))
            try:
                root = parse(decode(self._files[name].read_bytes()))
            except ArtError as problem:
                raise ValueError(f"the part `{name}` is broken: {problem}") from None
            if not is_part(root):
                raise ValueError(f"`{name}` is not a part, as it has no `data-part`")
            self._parts[name] = root
        return self._parts[name]


def _body(text: str) -> Element | Pasted:
    if bitmap := Bitmap.from_text(text):
        return bitmap.pasted()
    if is_part(root := parse(text)):
        return root
    inline_styles(root)
    return paste(root)


def _check_size(drawing: Drawing, facing: Facing) -> None:
    if not drawing.outline():
        when = "" if facing == "east" else f" when it faces {facing}"
        raise ArtError(f"the part draws nothing{when}", "Draw something, or remove the file.")
    points = [point for mark in drawing.marks for point in mark.points()]
    if max(abs(value) for point in points for value in point) > LARGEST / 2:
        raise ArtError(f"the part is larger than the limit of {LARGEST} units", "A figure is 90 units tall.")
