"""How a hit is settled against layers of armour and the body under them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from shrinehold.core.stored import Stored, StoredValue
from shrinehold.siege.clock import NEVER
from shrinehold.siege.definitions.armour import ArmourType, Layer, conducts, melts

MarkKind = Literal["pieces", "body", "instant", "blessing", "curse", "blocked", "resisted", "immune"]


class Blow(NamedTuple):
    """A hit as it lands, with its element and the player's bonuses counted in."""

    power: int
    blessing_returns: int  # In ticks.
    heavy: bool = False
    piercing: bool = False
    cursed: bool = False
    direct: bool = False
    melts: bool = False
    conducted: bool = False
    more_pieces: int = 0


class Mark(StoredValue, frozen=True, gc=False):
    """One thing that a hit did. `types` and `before` are of the layer that it met, or `before` of the body."""

    kind: MarkKind
    types: tuple[ArmourType, ...] = ()
    before: int = 0
    lost: int = 0


class Worn(Stored, gc=False):
    """A layer on its wearer."""

    types: tuple[ArmourType, ...]
    pieces: int
    blessed_from: int  # The tick from which its blessing is up, or NEVER.

    @classmethod
    def new(cls, layer: Layer) -> "Worn":
        return cls(layer.types, layer.pieces, 0 if "blessed" in layer.types else NEVER)

    def blessed(self, now: int) -> bool:
        return self.pieces > 0 and self.blessed_from <= now


class Armour(Stored):
    layers: list[Worn]  # From the outside in. One with no pieces left stays listed, and counts for nothing.
    body: int
    grazed: int = 0  # Hundredths of a point of damage, which count towards the next hit.

    @classmethod
    def new(cls, layers: Iterable[Layer], body: int) -> "Armour":
        return cls([Worn.new(layer) for layer in layers], body)

    def wears(self, type: ArmourType) -> bool:
        return any(layer.pieces and type in layer.types for layer in self.layers)

    def strength(self) -> int:
        """All that is left to take."""
        total = self.body
        for layer in self.layers:
            total += layer.pieces
        return total

    def take(self, blow: Blow, now: int, power: int | None = None) -> list[Mark]:
        """`power` stands in for the blow's own."""
        layers = [] if blow.direct else [layer for layer in self.layers if layer.pieces]
        while blow.conducted and layers and conducts(layers[0].types):
            del layers[0]
        marks: list[Mark] = []
        self._land(blow, power or blow.power, layers, now, marks)
        return marks

    def slay(self) -> Mark:
        mark, self.body = Mark("instant", (), self.body, self.body), 0
        return mark

    def strip(self, pieces: int) -> list[Mark]:
        marks = []
        for layer in self.layers:
            if lost := min(pieces, layer.pieces):
                marks.append(Mark("pieces", layer.types, layer.pieces, lost))
                layer.pieces, pieces = layer.pieces - lost, pieces - lost
        return marks

    def _land(self, blow: Blow, power: int, layers: list[Worn], now: int, marks: list[Mark]) -> None:
        """On the first of those layers."""
        pierced = bool(layers) and "heavy" in layers[0].types and blow.piercing and not blow.heavy
        if pierced:
            layers = layers[1:]
        if not layers:
            lost = min(self.body, power)
            marks.append(Mark("body", (), self.body, lost))
            self.body -= lost
            return
        layer = layers[0]
        if "heavy" in layer.types and not blow.heavy:
            marks.append(Mark("blocked", layer.types, layer.pieces))
            return
        if layer.blessed_from != NEVER and self._absorbs(layer, blow, now, marks):
            return
        lost = layer.pieces if pierced else min(layer.pieces, power + blow.more_pieces)
        marks.append(Mark("pieces", layer.types, layer.pieces, lost))
        layer.pieces -= lost
        if not layer.pieces and blow.melts and melts(layer.types):
            self._land(Blow(1, blow.blessing_returns, melts=True), 1, layers[1:], now, marks)

    @staticmethod
    def _absorbs(layer: Worn, blow: Blow, now: int, marks: list[Mark]) -> bool:
        up = layer.blessed(now)
        if blow.cursed:
            layer.blessed_from = NEVER
            marks.append(Mark("curse", layer.types, layer.pieces))
        elif up:
            layer.blessed_from = now + blow.blessing_returns
            marks.append(Mark("blessing", layer.types, layer.pieces))
        return up
