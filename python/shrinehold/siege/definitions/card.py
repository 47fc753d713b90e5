"""What all twelve types of siege card have in common."""

from collections.abc import Iterable
from typing import Annotated, Literal, cast

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, unpayable
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import later
from shrinehold.siege.definitions.effects import Effect, Hit

LAST_DAY = 20

CardType = Literal[
    "influence",
    "pillage",
    "defender",
    "training",
    "resource",
    "spell",
    "temple",
    "town",
    "gatherer",
    "enemy_building",
    "trap",
    "crossroads",
]
TYPE_NAMES: dict[CardType, str] = {
    "influence": later("Influence"),
    "pillage": later("Pillage"),
    "defender": later("Defender"),
    "training": later("Training"),
    "resource": later("Resource"),
    "spell": later("Spell"),
    "temple": later("Temple"),
    "town": later("Town"),
    "gatherer": later("Gatherer"),
    "enemy_building": later("Enemy building"),
    "trap": later("Trap"),
    "crossroads": later("Crossroads"),
}


class SiegeCard(Definition, frozen=True, kw_only=True, tag_field="type"):
    cost: Annotated[Amounts, Meta(description="What it costs to pick.")] = {}
    weight: Annotated[
        int, Meta(description="How often it is offered: twice the weight, twice as often.", ge=0, le=10_000)
    ] = 10
    first_day: Annotated[int, Meta(description="The first morning on which it can be offered.", ge=1, le=1000)] = 1

    @property
    def type(self) -> CardType:
        return cast(CardType, self.__struct_config__.tag)

    def doings(self) -> tuple[Effect, ...]:
        """Every effect that it has, its attack included."""
        return ()

    def hits(self) -> tuple[Hit, ...]:
        return tuple(each for each in self.doings() if isinstance(each, Hit))

    def face(self, content: Content) -> Text:
        """The few words that fit on the card. `text` has all of it."""
        return self.text(content)

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {
            "type": (self.type,),
            "element": tuple(dict.fromkeys(hit.element for hit in self.hits() if hit.element)),
            "damage": tuple(dict.fromkeys(kind for hit in self.hits() for kind in hit.kinds)),
        }

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from unpayable("cost", self.cost)
        if self.weight == 0:
            message, hint = "this card is never offered, because its `weight` is 0", "Raise `weight`; 10 is usual."
            yield Problem(("weight",), message, hint, severity="warning", code="never-offered")
        if self.first_day > LAST_DAY:
            message = f"this card is never offered before a siege is won: its `first_day` is after day {LAST_DAY}"
            hint = f"Lower `first_day` to {LAST_DAY} or less, unless the card is meant for endless play."
            yield Problem(("first_day",), message, hint, severity="warning", code="never-offered")


class PlacedCard(SiegeCard, frozen=True, kw_only=True):
    """A card that leaves something on a cell."""

    influence: Annotated[float, Meta(description="Claims the land within this many cells of it.", ge=0, le=20)] = 0

    def claim(self) -> Text:
        return sentence(phrase("[influence] {radius}", radius=self.influence)) if self.influence else ()


def faces(effects: Iterable[Effect]) -> Text:
    return joined(each.face() for each in effects)


def texts(effects: Iterable[Effect]) -> Text:
    return joined(each.text() for each in effects)
