"""The world's pictures in one atlas, and lists of them set out in order from back to front."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from scenes.content.shelf import shelf
from scenes.sprites.atlas import Atlas
from scenes.sprites.rows import NONE, UNTINTED, Rows, Tint, X, sprites
from shrinehold.art import Picture, Studio

FIGURE_HEIGHT = 100  # A larger monster is shrunk to this, or it would hide its tile.


class Prop(NamedTuple):
    slot: int
    x: float
    y: float
    scale: float = 1
    tint: Tint = UNTINTED
    facing: int = 1


class Stage:
    def __init__(self, density: float, copies: Sequence[float]) -> None:
        self.atlas, self._copies = Atlas(density), copies
        self._variants: dict[str, list[str]] = {}

    def drawing(self, name: str, side: str | None = None) -> int:
        return self.atlas.slot((name, side), lambda: _drawn(shelf.studio, name, side))

    def variant(self, prefix: str, dice: int) -> str | None:
        """One of the drawings whose names begin so."""
        if prefix not in self._variants:
            self._variants[prefix] = [name for name in shelf.studio.names() if name.startswith(prefix)]
        names = self._variants[prefix]
        return names[dice % len(names)] if names else None

    def definition(self, id: str, side: str = "friend", person: str = "") -> int:
        """Of anything in the content, so that a mod's building or land shows too."""
        return self.atlas.slot(
            ("definition", id, side, person),
            lambda: shelf.studio.figure(replace(shelf.look(id), side=side, person=person)),
        )

    def figure(
        self, kind: str, side: str, x: float, y: float, scale: float, *, facing: int = 1, person: str = ""
    ) -> Prop:
        slot = self.definition(kind, side, person)
        return Prop(slot, x, y, scale * min(1, FIGURE_HEIGHT / max(1, self.atlas.pictures[slot].top)), facing=facing)

    def rows(self, props: Sequence[Prop], *, by_depth: bool = True) -> Rows:
        if not props:
            return NONE
        slots, x, y, scale, tint, facing = zip(
            *(sorted(props, key=lambda each: each.y) if by_depth else props), strict=True
        )
        rows = np.repeat(sprites(slots, x, y, scale=scale, tint=tint, facing=facing), len(self._copies), axis=0)
        rows[:, X] += np.tile(self._copies, len(props))
        return rows


@lru_cache(maxsize=256)
def _drawn(studio: Studio, name: str, side: str | None) -> Picture:
    """Kept from the lobby to the game, and from one game to the next."""
    return studio.picture(name, side=side)
