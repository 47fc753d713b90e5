"""What befalls the player's realm at the start of a round."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Self

from msgspec import Meta, field, structs

from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, joined, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.kingdom.definitions.checks import kingdom_misuses
from shrinehold.kingdom.definitions.dialect import DIALECT, GROUPS
from shrinehold.kingdom.definitions.ids import LandId
from shrinehold.kingdom.definitions.resources import Amounts, spell_out, unpayable
from shrinehold.kingdom.definitions.rivals import Occasion
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs import Effects
from shrinehold.kingdom.definitions.verbs.bases import Whom
from shrinehold.kingdom.definitions.verbs.realms import GoodsVerb
from shrinehold.kingdom.definitions.verbs.war import Recruiting
from shrinehold.rules.checks import Setting
from shrinehold.rules.effects import sentences
from shrinehold.rules.text import Voice

Condition = KingdomSelector | None
_TARGETS = {
    "realm": later("that realm"),
    "tile": later("that tile"),
    "building": later("that building"),
    "unit": later("that unit"),
    "unlock": later("that unlock"),
}


class Choice(Part, frozen=True, kw_only=True):
    """One answer to an event."""

    steady = ("if",)

    name: Annotated[str, Meta(description="The words on its button.", min_length=1, max_length=60)]
    cost: Annotated[Amounts, Meta(description="What must be paid to choose it.")] = {}
    condition: Annotated[Condition, Meta(description="What must hold of the realm.")] = field(default=None, name="if")
    effects: Effects = ()

    @property
    def recruits(self) -> bool:
        return any(isinstance(each, Recruiting) for each in self.effects)

    def text(self, content: Content, target: Words | None = None) -> Text:
        pay = sentence(phrase("pay {goods}", goods=spell_out(content, self.cost))) if self.cost else ()
        said = joined([pay, sentences(self.effects, Voice(content, DIALECT, target))])
        return said or sentence(phrase("nothing happens"))

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable(content, "cost", self.cost)


class Incident(Definition, frozen=True, kw_only=True):
    """An event in a kingdom. Its `flavour` tells the story. None comes twice before the others have had their turn.
    In its effects, `self` is the player's realm."""

    dialect = DIALECT
    steady = ("if",)

    weight: Annotated[int, Meta(description="How likely it is, against the others.", ge=0, le=1000)] = 10
    first_round: Annotated[int, Meta(description="The first in which it can happen.", ge=1, le=1000)] = 1
    land: Annotated[LandId | None, Meta(description="It befalls only a player who holds such a tile.")] = None
    raided: Annotated[bool, Meta(description="It happens only while a raid is announced.")] = False
    condition: Annotated[Condition, Meta(description="What must hold of the realm.")] = field(default=None, name="if")
    about: Annotated[
        Whom | None,
        Meta(description="Its `target`: one of those found, by the dice. With none to be found, it does not happen."),
    ] = None
    envoy: Annotated[
        Occasion | None,
        Meta(description="The rival that it is `about` sends it, and says this line. Envoys have rounds of their own."),
    ] = None
    scales: Annotated[bool, Meta(description="Its costs, gains and losses grow with the player's land.")] = False
    once: Annotated[bool, Meta(description="It happens at most once in a game.")] = False
    effects: Effects = ()
    choices: Annotated[tuple[Choice, ...], Meta(description="The player must pick one.", max_length=4)] = ()

    def sized(self, percent: int) -> Self:
        """With its costs, and the plain numbers of its `gain` and `lose`, at that percentage."""
        if percent == 100:
            return self
        choices = tuple(
            structs.replace(each, cost=_grown(each.cost, percent), effects=_sized(each.effects, percent))
            for each in self.choices
        )
        return structs.replace(self, effects=_sized(self.effects, percent), choices=choices)

    def told(self, content: Content, target: Words | None = None) -> Text:
        """What it does before any choice."""
        return sentences(self.effects, Voice(content, DIALECT, target))

    def text(self, content: Content) -> Text:
        word = self.about if isinstance(self.about, str) else getattr(self.about, "who", None) or "everyone"
        target = tr(_TARGETS[GROUPS[word].sort]) if self.about and word in GROUPS else None
        choices = [
            phrase("{choice}: {result}", choice=tr(each.name), result=each.text(content, target))
            for each in self.choices
        ]
        grows = sentence(phrase("the amounts grow with your land")) if self.scales else ()
        return joined([self.told(content, target), *choices, grows])

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, no_target=None if self.about else ("the event has no `about`", "Add one, or a `to`."))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("event",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from kingdom_misuses(self, content, "realm")
        if self.envoy and getattr(self.about, "who", self.about) != "rivals":
            yield Problem(("envoy",), "an `envoy` must be `about` a rival", "Add `about: rivals`.")
        if not (self.effects or self.choices):
            yield Problem((), "this event does nothing", "Add `effects` or `choices`.")
        if self.choices and all(any(each.cost.values()) for each in self.choices):
            message = "a player with empty stores could take none of the `choices`"
            yield Problem(("choices",), message, "Add a choice without a `cost`.")
        elif self.choices and all(each.condition or any(each.cost.values()) for each in self.choices):
            message = "a player might be able to take none of the `choices`"
            yield Problem(("choices",), message, "Add a choice with no `cost` and no `if`.")


def _sized(effects: Effects, percent: int) -> Effects:
    return tuple(
        structs.replace(each, goods=_grown(each.goods, percent)) if isinstance(each, GoodsVerb) else each
        for each in effects
    )


def _grown(goods: dict[str, Any], percent: int) -> dict[str, Any]:
    return {id: amount * percent // 100 if isinstance(amount, int) else amount for id, amount in goods.items()}
