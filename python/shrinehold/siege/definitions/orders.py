"""The cards that leave nothing on the map: spells and training."""

from dataclasses import replace
from functools import reduce
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import faces, texts
from shrinehold.siege.definitions.types import TYPE_NAMES, CardType

Trainable = Literal["defender", "trap", "temple", "town", "gatherer"]
TRAINABLE: tuple[Trainable, ...] = ("defender", "trap", "temple", "town", "gatherer")


def counts_as(card: CardType, wanted: CardType) -> bool:
    """A trap is a kind of defender."""
    return card == wanted or (card, wanted) == ("trap", "defender")


class Spell(SiegeCard, frozen=True, kw_only=True, tag="spell"):
    """Is kept until cast, once, at any time."""

    effects: Annotated[tuple[SiegeEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.effects

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def own_face(self, content: Content) -> Text:
        return faces(self.effects, _caster(content))

    def own_text(self, content: Content) -> Text:
        return joined([texts(self.effects, _caster(content)), sentence(phrase("kept until cast"))])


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

    def own_face(self, content: Content) -> Text:
        levels, pupil = plural("+{n} [level]", "+{n} [levels]", self.levels), self.pupil()
        if self.radius:
            return sentence(
                phrase("{levels} for each {pupil} within {radius}", levels=levels, pupil=pupil, radius=self.radius)
            )
        return sentence(phrase("{levels} for one {pupil}", levels=levels, pupil=pupil))

    def own_text(self, content: Content) -> Text:
        return joined([self.own_face(content), sentence(phrase("[workers] train it during the day"))])


def _caster(content: Content) -> Voice:
    return Voice(content, DIALECT, tr("an enemy"), tr("the shrine"), aimed=False)
