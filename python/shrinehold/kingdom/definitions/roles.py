"""What a unit of the army is in a siege."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.card_effects import cannot_stand
from shrinehold.kingdom.definitions.lands import SiegeCardId, named
from shrinehold.kingdom.definitions.raids import MonsterId


class Role(Definition, frozen=True, kw_only=True):
    """What some classes or monsters man in a siege on their tile. One with no role mans that of `kingdom_rules`."""

    classes: Annotated[tuple[ClassId, ...], Meta(description="The classes that have it.", max_length=20)] = ()
    monsters: Annotated[tuple[MonsterId, ...], Meta(description="The monsters that have it.", max_length=40)] = ()
    stands: Annotated[SiegeCardId, Meta(description="The card that stands for each such unit.")]

    def text(self, content: Content) -> Text:
        who = joined((named(content, id) for id in (*self.classes, *self.monsters)), ", ")
        card = named(content, self.stands)
        return sentence(
            phrase("a siege begins with {card} standing for each of these in the [garrison]: {who}", card=card, who=who)
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from cannot_stand(content, "stands", self.stands)
        if not (self.classes or self.monsters):
            yield Problem((), "nobody has this role", "Add `classes` or `monsters`.")
