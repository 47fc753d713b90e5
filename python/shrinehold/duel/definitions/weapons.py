"""What an entity strikes with."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.duel.definitions.terms import MAX_ENERGY


class Weapon(Part, frozen=True, kw_only=True):
    """What an entity in a duel strikes with."""

    range: Annotated[int, Meta(description="In steps: a diagonal neighbour is 2 away.", ge=1, le=16)] = 1
    attack: Annotated[int, Meta(description="The damage of a strike.", ge=0, le=99)] = 1
    cost: Annotated[int, Meta(description="The energy that an attack costs.", ge=0, le=MAX_ENERGY)] = 1
    durability: Annotated[
        Annotated[int, Meta(ge=1, le=99)] | None, Meta(description="It breaks after this many strikes.")
    ] = None
    block: Annotated[int, Meta(description="Taken off each strike from a cell that its bearer faces.", ge=0, le=99)] = 0

    def marks(self) -> Text:
        """What sets it apart, in few words."""
        reach = phrase("range {steps}", steps=self.range) if self.range > 1 else ""
        block = phrase("[block] {damage}", damage=self.block) if self.block else ""
        uses = plural("{n} [use]", "{n} [uses]", self.durability) if self.durability else ""
        return joined([sentence(each) for each in (reach, block, uses)])

    def text(self) -> Text:
        blow = phrase("attack {damage} for {cost} energy", damage=self.attack, cost=self.cost)
        return joined([sentence(blow), self.marks()])
