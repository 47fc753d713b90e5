"""The realms that a player fights for the world."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.effects import RealmEffects, not_realm_wide
from shrinehold.kingdom.definitions.ids import BuildingId, named
from shrinehold.kingdom.definitions.powers import Host
from shrinehold.kingdom.definitions.resources import Amounts, spell_out


class Rival(Host, frozen=True, kw_only=True):
    """A realm that builds, recruits and conquers at the player's prices. A world has three. Its powers are its
    own rule, which the player has too when playing its hero."""

    sort = "realm"

    title: Annotated[str, Meta(description="Its character, in a word or two.", max_length=120)] = "Rival"
    hero: Annotated[str, refers_to("heroes"), Meta(description="Who fights the duel for its capital.")]
    ambition: Annotated[
        int, Meta(description="The chance in percent that it looks for land to take in a round.", ge=0, le=100)
    ] = 50
    caution: Annotated[int, Meta(description="The least odds at which it attacks, in percent.", ge=0, le=99)] = 60
    patience: Annotated[int, Meta(description="The rounds between its raids on the player.", ge=2, le=50)] = 5
    builds: Annotated[
        tuple[BuildingId, ...],
        Meta(description="What it builds, in order. After those it builds what produces most.", max_length=30),
    ] = ()
    classes: Annotated[
        tuple[ClassId, ...],
        Meta(description="Its army's make-up, of which it recruits what it can train.", max_length=12),
    ] = ()
    raid: Annotated[str, refers_to("raids"), Meta(description="Who marches with its units when it raids.")]
    founders: Annotated[
        tuple[ClassId, ...], Meta(description="Its first units, in place of every realm's.", max_length=12)
    ] = ()
    gift: Annotated[Amounts, Meta(description="What it starts with, beyond what every realm has.")] = {}
    effects: RealmEffects = ()

    def does(self, content: Content) -> Text:
        """Its own rule."""
        parts = [each.text(content) for each in self.effects]
        if self.founders:
            parts.append(phrase("founded by {units}", units=joined((named(content, id) for id in self.founders), ", ")))
        if self.gift:
            parts.append(phrase("start with {goods} more", goods=spell_out(content, self.gift)))
        return joined([*map(sentence, parts), self.powers_text(content)])

    def text(self, content: Content) -> Text:
        parts = [
            phrase("led by {hero}", hero=named(content, self.hero)),
            phrase(
                "looks for land in {ambition}% of rounds, at odds of {caution}% or better",
                ambition=self.ambition,
                caution=self.caution,
            ),
            phrase("[raids|raid] a neighbour about every {rounds} rounds", rounds=self.patience),
        ]
        return joined([*map(sentence, parts), self.does(content)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from not_realm_wide(self.effects)
