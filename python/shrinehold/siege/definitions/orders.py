"""The cards that leave nothing on the map: spells and training."""

from functools import reduce
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.siege.definitions.card import TYPE_NAMES, CardType, SiegeCard, faces, texts
from shrinehold.siege.definitions.effects import Effect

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
        return joined([texts(self.effects), sentence(phrase("kept until cast"))])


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

    def pupil(self) -> str:
        """What it can train, in words."""
        if all(each in self.trains or each == "trap" for each in TRAINABLE):
            return tr("building or trap")
        names = (tr(TYPE_NAMES[each]).lower() for each in self.trains)
        return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), names)

    def face(self, content: Content) -> Text:
        levels, pupil = plural("+{n} [level]", "+{n} [levels]", self.levels), self.pupil()
        if self.radius:
            return sentence(
                phrase("{levels} for each {pupil} within {radius}", levels=levels, pupil=pupil, radius=self.radius)
            )
        return sentence(phrase("{levels} for one {pupil}", levels=levels, pupil=pupil))

    def text(self, content: Content) -> Text:
        return joined([self.face(content), sentence(phrase("[workers] train it during the day"))])
