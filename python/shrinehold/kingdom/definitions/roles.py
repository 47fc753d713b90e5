"""What a unit is to the kingdom, and in a siege."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.card_effects import cannot_stand
from shrinehold.kingdom.definitions.ids import MonsterId, SiegeCardId, all_named, named
from shrinehold.kingdom.definitions.powers import Host, Upkeep, upkeep_text


class Role(Host, frozen=True, kw_only=True):
    """What some classes or monsters man in a siege on their tile, and their powers and upkeep in the kingdom. A unit
    has every role that names it. One with nothing to man mans the card of `kingdom_rules`."""

    sort = "unit"

    classes: Annotated[tuple[ClassId, ...], Meta(description="The classes that have it.", max_length=20)] = ()
    monsters: Annotated[tuple[MonsterId, ...], Meta(description="The monsters that have it.", max_length=40)] = ()
    stands: Annotated[SiegeCardId | None, Meta(description="The card that stands for each such unit.")] = None
    upkeep: Upkeep = {}

    def text(self, content: Content) -> Text:
        who = all_named(content, (*self.classes, *self.monsters))
        if self.stands:
            card = named(content, self.stands)
            first = phrase(
                "a siege begins with {card} standing for each of these in the [garrison]: {who}", card=card, who=who
            )
        else:
            first = phrase("for each of these: {who}", who=who)
        return joined([sentence(first), self.powers_text(content), upkeep_text(content, self.upkeep)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from cannot_stand(content, "stands", self.stands)
        if not (self.classes or self.monsters):
            yield Problem((), "nobody has this role", "Add `classes` or `monsters`.")
