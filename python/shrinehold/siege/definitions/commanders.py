"""Who leads the defence."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import tr
from shrinehold.rules.checks import Setting
from shrinehold.rules.text import Voice, all_of
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import texts
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.layouts import Odds
from shrinehold.siege.definitions.powers import Bearer

Cards = tuple[Annotated[str, refers_to("siege_cards")], ...]


class CommanderAbility(Part, frozen=True, kw_only=True):
    """What a commander does by day, for nothing."""

    name: Annotated[str, Meta(description="What the player sees.", min_length=1, max_length=40)]
    cooldown: Annotated[
        float, Meta(description="Seconds of the day from one use to the next. Dawn resets it.", ge=0.05, le=600)
    ] = 20
    effects: Annotated[tuple[SiegeEffect, ...], Meta(description="What happens, in order.", min_length=1, max_length=8)]

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None)

    def text(self, content: Content) -> Text:
        heading = phrase("{name}, every {seconds} s:", name=tr(self.name), seconds=self.cooldown)
        return joined([heading, texts(self.effects, Voice(content, DIALECT, tr("an enemy"), aimed=False))])


class Commander(Bearer, frozen=True, kw_only=True):
    """Leads one siege, with an ability and cards. The shrine has its powers."""

    sort = "shrine"

    ability: Annotated[CommanderAbility, Meta(description="What it can do from the first day.")]
    cards: Annotated[Cards, Meta(description="Cards that are offered to no other commander.", max_length=30)] = ()
    starts_with: Annotated[Cards, Meta(description="Cards in the first hand, free to play.", max_length=6)] = ()
    weight: Odds = 10

    @property
    def type(self) -> str:
        return "commander"

    @property
    def ability_name(self) -> str:
        return self.ability.name

    def doings(self) -> tuple[SiegeEffect, ...]:
        return self.ability.effects

    def hits(self) -> tuple[Hit, ...]:
        return tuple(each for each in self.doings() if isinstance(each, Hit))

    def text(self, content: Content) -> Text:
        title = Voice(content, DIALECT).title
        own, first = (all_of([*map(title, ids)]) for ids in (self.cards, self.starts_with))
        return joined(
            [
                self.ability.text(content),
                self.powers_text(content),
                sentence(phrase("own cards: {cards}", cards=own)) if own else (),
                sentence(phrase("starts with {cards}", cards=first)) if first else (),
            ]
        )
