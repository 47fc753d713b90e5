"""The realms that a player fights for the world."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.effects import RealmEffects, not_realm_wide
from shrinehold.kingdom.definitions.ids import BuildingId, UnlockId, named
from shrinehold.kingdom.definitions.powers import Host
from shrinehold.kingdom.definitions.resources import Amounts, spell_out
from shrinehold.rules.text import all_of

Occasion = Literal["demand", "truce", "betrayal", "march", "fall"]


class Lines(Part, frozen=True, kw_only=True):
    """What a rival's hero says to the player."""

    demand: Annotated[str, Meta(description="When it wants something.", max_length=300)] = ""
    truce: Annotated[str, Meta(description="When it offers or grants a truce.", max_length=300)] = ""
    betrayal: Annotated[str, Meta(description="When it breaks one.", max_length=300)] = ""
    march: Annotated[str, Meta(description="When it marches on the player's capital.", max_length=300)] = ""
    fall: Annotated[str, Meta(description="When the player takes its own.", max_length=300)] = ""


class Rival(Host, frozen=True, kw_only=True):
    """A realm, which the player leads or fights. As a rival it builds, recruits and conquers at the player's prices.
    Its powers are its own rule, whoever leads it."""

    sort = "realm"

    title: Annotated[str, Meta(description="Its character, in a word or two.", max_length=120)] = "Rival"
    hero: Annotated[str, refers_to("heroes"), Meta(description="Who fights the duel for its capital.")]
    ambition: Annotated[
        int, Meta(description="The chance in percent that it looks for land to take in a round.", ge=0, le=100)
    ] = 50
    caution: Annotated[int, Meta(description="The least odds at which it attacks, in percent.", ge=0, le=99)] = 60
    patience: Annotated[int, Meta(description="The rounds between its raids on the player.", ge=2, le=50)] = 5
    honour: Annotated[
        int, Meta(description="The chance in percent that it keeps a truce when it could win a raid.", ge=0, le=100)
    ] = 80
    greed: Annotated[int, Meta(description="It raises the price of a truce. Events ask for it.", ge=0, le=100)] = 50
    says: Annotated[Lines, Meta(description="Its hero's lines.")] = Lines()
    legacy: Annotated[
        UnlockId | None, Meta(description="An unlock that goes to whoever takes its capital, and cannot be bought.")
    ] = None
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
        tuple[ClassId, ...],
        Meta(
            description="Its first units, in place of every realm's. It can always recruit more.",
            max_length=12,
        ),
    ] = ()
    gift: Annotated[Amounts, Meta(description="What it starts with, beyond what every realm has.")] = {}
    effects: RealmEffects = ()

    def does(self, content: Content) -> Text:
        """Its own rule."""
        parts = [each.text(content) for each in self.effects]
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
        if self.founders:
            parts.insert(1, phrase("founded by {units}", units=all_of([named(content, id) for id in self.founders])))
        if self.honour < 50:
            parts.append(phrase("often breaks a [truce]"))
        if self.legacy:
            parts.append(phrase("its conqueror gains {unlock}", unlock=named(content, self.legacy)))
        return joined([*map(sentence, parts), self.does(content)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from not_realm_wide(self.effects)
