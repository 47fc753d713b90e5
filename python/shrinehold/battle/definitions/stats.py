"""A unit's numbers, as equipment and horoscopes change them."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, structs

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import joined, phrase
from shrinehold.core.language import later

_CHANGES = {
    "health": later("{by} health"),
    "damage": later("{by} physical damage"),
    "magic": later("{by} spell damage"),
    "any_damage": later("{by} damage"),
    "healing": later("{by} healing"),
    "guard": later("{by} [guard]"),
    "ward": later("{by} [ward]"),
    "might": later("{by} [might]"),
    "move": later("{by} move"),
    "range": later("{by} range"),
    "speed": later("{by} [wait]"),
    "interactions": later("{by} [interaction]"),
}


class Stats(Part, frozen=True, kw_only=True):
    """What is added to a unit's numbers."""

    health: Annotated[int, Meta(description="Its maximum health.", ge=-99, le=999)] = 0
    damage: Annotated[int, Meta(description="Each physical blow and arrow that it deals.", ge=-99, le=99)] = 0
    magic: Annotated[int, Meta(description="Each blow of its spells.", ge=-99, le=99)] = 0
    healing: Annotated[int, Meta(description="What its skills heal at once.", ge=-99, le=99)] = 0
    guard: Annotated[int, Meta(description="Taken off each physical blow and arrow.", ge=-99, le=99)] = 0
    ward: Annotated[int, Meta(description="Taken off each blow of a spell.", ge=-99, le=99)] = 0
    move: Annotated[int, Meta(description="Its move allowance.", ge=-9, le=9)] = 0
    range: Annotated[int, Meta(description="Its default attack, and skills that reach past 1.", ge=-9, le=9)] = 0
    speed: Annotated[int, Meta(description="Its speed value. Less acts more often.", ge=-500, le=500)] = 0
    interactions: Annotated[int, Meta(description="Interactions in a turn.", ge=0, le=2)] = 0

    def changes(self) -> list[tuple[str, int]]:
        return [(name, amount) for name, amount in structs.asdict(self).items() if amount]

    def phrase(self) -> Text:
        """The same change to physical damage and to that of spells is told once."""
        changes = self.changes()
        if self.damage == self.magic:
            changes = [("any_damage" if name == "damage" else name, by) for name, by in changes if name != "magic"]
        return joined((change_phrase(name, amount) for name, amount in changes), ", ")


NOTHING = Stats()


def summed(changes: Sequence[Stats]) -> Stats:
    if len(changes) <= 1:
        return changes[0] if changes else NOTHING
    totals = map(sum, zip(*map(structs.astuple, changes), strict=True))
    return Stats(**dict(zip(Stats.__struct_fields__, totals, strict=True)))


def change_phrase(name: str, amount: int) -> Text:
    return phrase(_CHANGES[name], by=f"{amount:+}")
