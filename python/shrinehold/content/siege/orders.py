"""The cards that leave nothing on the map: spells and training."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.effects import Effect
from shrinehold.content.library import Content
from shrinehold.content.siege.card import CardType, SiegeCard, faces, texts
from shrinehold.content.wording import joined, key, sentence

Trainable = Literal["defender", "trap", "temple", "town", "gatherer"]
TRAINABLE: tuple[Trainable, ...] = ("defender", "trap", "temple", "town", "gatherer")


def counts_as(card: CardType, wanted: CardType) -> bool:
    """A trap is a kind of defender."""
    return card == wanted or (card, wanted) == ("trap", "defender")


class Spell(SiegeCard, frozen=True, kw_only=True, tag="spell"):
    """Is kept until cast, once, at any time."""

    effects: Annotated[tuple[Effect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]

    def doings(self) -> tuple[Effect, ...]:
        return self.effects

    def face(self, content: Content) -> Text:
        return faces(self.effects)

    def text(self, content: Content) -> Text:
        return joined([texts(self.effects), sentence("kept until cast")])


class Training(SiegeCard, frozen=True, kw_only=True, tag="training"):
    """Raises the level of something placed. Workers carry the training out during the day."""

    levels: Annotated[int, Meta(description="How many levels it adds.", ge=1, le=7)] = 1
    trains: Annotated[
        tuple[Trainable, ...],
        Meta(description="The types that it can train. `defender` includes traps.", min_length=1, max_length=5),
    ] = TRAINABLE
    radius: Annotated[float, Meta(description="Trains all within this many cells, not just one.", ge=0, le=40)] = 0

    def suits(self, card: SiegeCard) -> bool:
        return any(counts_as(card.type, wanted) for wanted in self.trains)

    def face(self, content: Content) -> Text:
        anything = all(each in self.trains or each == "trap" for each in TRAINABLE)
        whom = "building or trap" if anything else " or ".join(self.trains)
        whom = f"each {whom} within {self.radius:g}" if self.radius else f"one {whom}"
        return sentence(f"+{self.levels} ", key("level" if self.levels == 1 else "levels"), f" for {whom}")

    def text(self, content: Content) -> Text:
        return joined([self.face(content), sentence(key("workers"), " train it during the day")])
