"""What a picture needs to know about the thing that it shows."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from shrinehold.art.palette import PALETTE, mix

Facing = Literal["north", "east", "south", "west"]

_SKINS = ("#fbd8bc", "skin", "#e0a878", "#c98c5c", "#a8704c")
_HAIRS = ("hair", "#3a2a30", "#e8b848", "#d9642c", "#c8c4d4")
_TINGE = 0.3


@dataclass(frozen=True, slots=True)
class Layer:
    """A layer of armour, with the pieces that are left."""

    types: tuple[str, ...]
    pieces: int
    blessed: bool | None = None
    """Whether its blessing is up just now; None for as its types say."""

    @property
    def shines(self) -> bool:
        return "blessed" in self.types if self.blessed is None else self.blessed


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    id: str = ""
    drawing: str | None = None
    """SVG text from `Studio.read`; None for a picture made up from the other fields."""
    type: str = "enemy"
    """A card's type, or what else it is: `enemy`, `hero`, `class`, `skill`..."""
    element: str | None = None
    armour: tuple[Layer, ...] = ()
    """From the outside in."""
    body: int = 1
    traits: tuple[str, ...] = ()
    side: str = "friend"
    """The colour of whatever is painted `side`: `friend`, `foe` or any other."""
    facing: Facing = "east"
    person: str = ""
    """A unit's name, which picks its `skin` and `hair` unless the drawing sets them."""
    livery: str = ""
    """As `#rrggbb`, the colour of a defender's cloth, which also tinges its stone, steel and wood."""

    def colours(self) -> dict[str, str]:
        """The palette's colours that this look replaces."""
        colours = {"side": self.side}
        if self.person:
            dice, skin = divmod(zlib.crc32(self.person.encode(errors="replace")), len(_SKINS))
            colours |= {"skin": _SKINS[skin], "hair": _HAIRS[dice % len(_HAIRS)]}
        if self.livery:
            colours |= {"cloth": self.livery, "friend": self.livery}
            colours |= {name: mix(PALETTE[name], self.livery, _TINGE) for name in ("wall", "stone", "plate", "wood")}
        return colours


def armour_style(types: Collection[str]) -> str:
    """The shape that a layer is drawn in: that of the type which matters most to whoever must get through it."""
    if "heavy" in types:
        return "heavy"
    if "blessed" in types:
        return "blessed"
    if "metal" in types or ("melts" in types and "conducts" in types):
        return "plate"
    if "conducts" in types:
        return "chain"
    return "wax" if "melts" in types else "leather"
