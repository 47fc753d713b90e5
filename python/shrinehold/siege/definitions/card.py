"""What all twelve types of siege card have in common."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, cast

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, unpayable
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.rules.parts import parts_within
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.effects.player import Draw
from shrinehold.siege.definitions.effects.summoning import Transform
from shrinehold.siege.definitions.powers import Bearer
from shrinehold.siege.definitions.rules import STANDARD, SiegeRules
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.definitions.types import CardType


class SiegeCard(Bearer, frozen=True, kw_only=True, tag_field="type"):
    sort = "shrine"

    cost: Annotated[Amounts, Meta(description="What it costs to pick.")] = {}
    weight: Annotated[
        int, Meta(description="How often it is offered: twice the weight, twice as often.", ge=0, le=10_000)
    ] = 10
    first_day: Annotated[int, Meta(description="The first morning on which it can be offered.", ge=1, le=1000)] = 1

    @cached_property
    def type(self) -> CardType:
        return cast(CardType, self.__struct_config__.tag)

    def doings(self) -> tuple[SiegeEffect, ...]:
        """Every effect that it has, its attack included."""
        return ()

    def hits(self) -> tuple[Hit, ...]:
        return tuple(each for each in self.doings() if isinstance(each, Hit) and each.power)

    @property
    def crew(self) -> int:
        """The workers that it needs."""
        return 0

    def text(self, content: Content) -> Text:
        return joined([self.own_text(content), self.powers_text(content)])

    def face(self, content: Content) -> Text:
        """The few words that fit on the card. `text` has all of it."""
        return joined([self.own_face(content), self.powers.text(Voice(content, DIALECT))])

    def own_text(self, content: Content) -> Text:
        """What its type's own keys say."""
        raise NotImplementedError

    def own_face(self, content: Content) -> Text:
        return self.own_text(content)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {
            "type": (self.type,),
            "element": tuple(dict.fromkeys(hit.element for hit in self.hits() if hit.element)),
            "damage": tuple(dict.fromkeys(kind for hit in self.hits() for kind in hit.kinds)),
        }

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        yield from unpayable("cost", self.cost)
        if not isinstance(self, PlacedCard) or getattr(self, "everywhere", False):
            for key in (each for each in ("keywords", "triggers", "auras") if getattr(self, each)):
                message = f"`{key}` does nothing on a card that leaves nothing on the map"
                yield Problem((key,), message, "Have a spell `apply` a status that has them to the `shrine`.")
        if self.weight == 0 and self.id not in content.once(_named_cards):
            message, hint = "this card is never offered, because its `weight` is 0", "Raise `weight`; 10 is usual."
            yield Problem(("weight",), message, hint, severity="warning", code="never-offered")
        rules = content.of(SiegeRules).get(STANDARD)
        if rules and self.first_day > (last := rules.last_day):
            message = f"this card is never offered before a siege is won: its `first_day` is after day {last}"
            hint = f"Lower `first_day` to {last} or less, unless the card is meant for endless play."
            yield Problem(("first_day",), message, hint, severity="warning", code="never-offered")


class PlacedCard(SiegeCard, frozen=True, kw_only=True):
    """A card that leaves something on a cell."""

    sort = "site"

    influence: Annotated[float, Meta(description="Claims the land within this many cells of it.", ge=0, le=20)] = 0

    def claim(self) -> Text:
        return sentence(phrase("[influence] {radius}", radius=self.influence)) if self.influence else ()


def _named_cards(content: Content) -> set[str | None]:
    """Those that an effect draws, or turns another into."""
    bearers = (*content.of(Bearer).values(), *content.of(SiegeStatus).values())
    return {part.card for each in bearers for _, part in parts_within(each) if isinstance(part, Draw | Transform)}
