"""How a hit is settled against layers of armour and the body under them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from shrinehold.core.stored import Stored, StoredValue
from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.definitions.armour import BLESSING_RETURNS, ArmourType, Element, Layer, Trait
from shrinehold.siege.definitions.effects import Hit

MarkKind = Literal["pieces", "body", "instant", "blessing", "curse", "blocked"]


class Blow(NamedTuple):
    """A hit as it lands, with the player's bonuses counted in."""

    power: int = 1
    heavy: bool = False
    piercing: bool = False
    cursed: bool = False
    element: Element | None = None
    more_pieces: int = 0


MELT = Blow(element="fire")


@lru_cache(maxsize=1024)
def blow_of(hit: Hit, piercing_power: int = 0, area_pieces: int = 0) -> Blow:
    piercing = "piercing" in hit.kinds
    return Blow(
        power=hit.power + (piercing_power if piercing else 0),
        heavy="heavy" in hit.kinds,
        piercing=piercing,
        cursed="cursed" in hit.kinds,
        element=hit.element,
        more_pieces=area_pieces if hit.area else 0,
    )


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
    traits: tuple[Trait, ...] = ()

    @classmethod
    def new(cls, layers: Iterable[Layer], body: int, traits: tuple[Trait, ...] = ()) -> "Armour":
        return cls([Worn.new(layer) for layer in layers], body, traits)

    def strength(self) -> int:
        """All that is left to take."""
        total = self.body
        for layer in self.layers:
            total += layer.pieces
        return total

    def take(self, blow: Blow, now: int) -> list[Mark]:
        traits = self.traits
        if traits and (
            "flesh" in traits or (blow.element == "water" and ("burning" in traits or "electric" in traits))
        ):
            mark = Mark("instant", (), self.body, self.body)
            self.body = 0
            return [mark]
        marks: list[Mark] = []
        self._land(blow, self._aim(blow), now, marks)
        if blow.element == "fire" and "frozen" in traits and self.body:
            self._land(blow, self._aim(blow), now, marks)
        return marks

    def _aim(self, blow: Blow) -> list[Worn]:
        """The layer that the blow lands on, and those under it."""
        layers = [layer for layer in self.layers if layer.pieces]
        while blow.element == "electric" and layers and ("conducts" in layers[0].types or "metal" in layers[0].types):
            del layers[0]
        return layers

    def _land(self, blow: Blow, layers: list[Worn], now: int, marks: list[Mark]) -> None:
        pierced = bool(layers) and "heavy" in layers[0].types and blow.piercing and not blow.heavy
        if pierced:
            layers = layers[1:]
        if not layers:
            lost = min(self.body, blow.power)
            marks.append(Mark("body", (), self.body, lost))
            self.body -= lost
            return
        layer = layers[0]
        if "heavy" in layer.types and not blow.heavy:
            marks.append(Mark("blocked", layer.types, layer.pieces))
            return
        if layer.blessed_from != NEVER and self._absorbs(layer, blow, now, marks):
            return
        lost = layer.pieces if pierced else min(layer.pieces, blow.power + blow.more_pieces)
        marks.append(Mark("pieces", layer.types, layer.pieces, lost))
        layer.pieces -= lost
        if not layer.pieces and blow.element == "fire" and ("melts" in layer.types or "metal" in layer.types):
            self._land(MELT, layers[1:], now, marks)

    @staticmethod
    def _absorbs(layer: Worn, blow: Blow, now: int, marks: list[Mark]) -> bool:
        up = layer.blessed(now)
        if blow.cursed:
            layer.blessed_from = NEVER
            marks.append(Mark("curse", layer.types, layer.pieces))
        elif up:
            layer.blessed_from = now + ticks(BLESSING_RETURNS)
            marks.append(Mark("blessing", layer.types, layer.pieces))
        return up
