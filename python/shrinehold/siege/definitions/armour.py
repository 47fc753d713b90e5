"""The words for armour and damage."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import joined, key, phrase

ArmourType = Literal["normal", "heavy", "blessed", "melts", "conducts", "metal"]
DamageType = Literal["normal", "heavy", "piercing", "area", "cursed"]
Trait = Literal["flesh", "burning", "electric", "frozen"]


def conducts(types: tuple[ArmourType, ...]) -> bool:
    return "conducts" in types or "metal" in types


def melts(types: tuple[ArmourType, ...]) -> bool:
    return "melts" in types or "metal" in types


class Layer(Part, frozen=True, kw_only=True):
    """One layer of armour."""

    types: Annotated[
        tuple[ArmourType, ...],
        Meta(
            description="`heavy` yields only to heavy hits; `blessed` absorbs a hit every few seconds; `melts` lets "
            "fire through when it breaks; `conducts` lets electricity through; `metal` both melts and conducts.",
            min_length=1,
            max_length=6,
        ),
    ] = ("normal",)
    pieces: Annotated[int, Meta(description="A hit takes as many pieces as it has power.", ge=1, le=1000)] = 1

    def words(self) -> Text:
        return phrase("{pieces} {types}", pieces=self.pieces, types=joined(map(armour_word, self.types)))


Layers = Annotated[tuple[Layer, ...], Meta(description="Layers of armour, from the outside in.", max_length=12)]
Body = Annotated[int, Meta(description="Hit points under the armour.", ge=1, le=100_000)]
Traits = Annotated[
    tuple[Trait, ...],
    Meta(
        description="Short for these four `keywords`, which are also drawn on the figure. Any hit kills `flesh`. Water "
        "kills the `burning` and the `electric`, whose own attacks have that element. The `frozen` take fire twice "
        "and cannot be slowed.",
        max_length=4,
    ),
]


def armour_word(type: ArmourType) -> Text:
    """As it stands before "armour"."""
    adjectives = {
        "normal": phrase("normal"),
        "melts": phrase("[meltable|melts]"),
        "conducts": phrase("[conductive|conducts]"),
    }
    return adjectives.get(type) or key(type)


def armour_phrase(layers: Iterable[Layer]) -> Text:
    return reduce(
        lambda outer, inner: phrase("{outer} over {inner}", outer=outer, inner=inner), map(Layer.words, layers)
    )


def build_phrase(layers: tuple[Layer, ...], body: int) -> Text:
    if not layers:
        return phrase("[body] {body}", body=body)
    return phrase("{layers} armour over [body] {body}", layers=armour_phrase(layers), body=body)
