"""What befalls a kingdom at the start of a round. An effect acts on it through a `Fate`."""

from collections.abc import Iterable
from typing import Annotated, Protocol

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, spell_out, unpayable
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.kingdom.definitions.lands import LandId, named
from shrinehold.kingdom.definitions.raids import MonsterId


class Fate(Protocol):
    """The player's realm."""

    def gain(self, goods: Amounts) -> None: ...
    def lose(self, goods: Amounts) -> None: ...
    def cheer(self, happiness: int) -> None: ...
    def mend(self, percent: int) -> None: ...
    def welcome(self, kind: str, worth: int) -> None: ...
    def provoke(self, raid: str) -> None: ...
    def delay_raids(self, rounds: int) -> None: ...


class IncidentEffect(Part, frozen=True, kw_only=True, tag_field="do"):
    def apply(self, fate: Fate) -> None:
        raise NotImplementedError

    def text(self, content: Content) -> Text:
        raise NotImplementedError


class Windfall(IncidentEffect, frozen=True, kw_only=True, tag="gain"):
    """Adds to the stores."""

    goods: Annotated[Amounts, Meta(description="What.")]

    def apply(self, fate: Fate) -> None:
        fate.gain(self.goods)

    def text(self, content: Content) -> Text:
        return phrase("gain {goods}", goods=spell_out(self.goods))


class Spoil(IncidentEffect, frozen=True, kw_only=True, tag="lose"):
    """Takes from the stores, as far as they go."""

    goods: Annotated[Amounts, Meta(description="What.")]

    def apply(self, fate: Fate) -> None:
        fate.lose(self.goods)

    def text(self, content: Content) -> Text:
        return phrase("lose up to {goods}", goods=spell_out(self.goods))


class Mood(IncidentEffect, frozen=True, kw_only=True, tag="mood"):
    """Changes happiness at once."""

    happiness: Annotated[int, Meta(description="By how much.", ge=-100, le=100)]

    def apply(self, fate: Fate) -> None:
        fate.cheer(self.happiness)

    def text(self, content: Content) -> Text:
        return phrase("{change:+} [happiness]", change=self.happiness)


class Mend(IncidentEffect, frozen=True, kw_only=True, tag="mend"):
    """Heals or wounds every unit. None falls by it."""

    percent: Annotated[int, Meta(description="Of its health. Below 0 it wounds.", ge=-100, le=100)]

    def apply(self, fate: Fate) -> None:
        fate.mend(self.percent)

    def text(self, content: Content) -> Text:
        if self.percent < 0:
            return phrase("every unit takes [wounds] of {percent}% of its health", percent=-self.percent)
        return phrase("every unit heals {percent}% of its health", percent=self.percent)


class Volunteer(IncidentEffect, frozen=True, kw_only=True, tag="volunteer"):
    """A trained unit joins, if there are free Quarters."""

    unit_class: Annotated[ClassId, Meta(description="Its class.")]
    strength: Annotated[int, Meta(description="What it is worth at most, with all that it has.", ge=1, le=200)] = 40

    def apply(self, fate: Fate) -> None:
        fate.welcome(self.unit_class, self.strength)

    def text(self, content: Content) -> Text:
        return phrase("a trained {unit} joins, if you have free [quarters]", unit=named(content, self.unit_class))


class Befriend(IncidentEffect, frozen=True, kw_only=True, tag="befriend"):
    """A monster joins as if tamed, if there are free Quarters."""

    monster: Annotated[MonsterId, Meta(description="Which.")]

    def apply(self, fate: Fate) -> None:
        fate.welcome(self.monster, 0)

    def text(self, content: Content) -> Text:
        return phrase("a tame {unit} joins, if you have free [quarters]", unit=named(content, self.monster))


class Provoke(IncidentEffect, frozen=True, kw_only=True, tag="provoke"):
    """A raid is announced."""

    raid: Annotated[str, refers_to("raids"), Meta(description="Which.")]

    def apply(self, fate: Fate) -> None:
        fate.provoke(self.raid)

    def text(self, content: Content) -> Text:
        return phrase("a [raid] is announced: {raiders}", raiders=named(content, self.raid))


class Stall(IncidentEffect, frozen=True, kw_only=True, tag="stall"):
    """Every raid that has been announced comes later."""

    rounds: Annotated[int, Meta(description="How much later.", ge=1, le=10)] = 1

    def apply(self, fate: Fate) -> None:
        fate.delay_raids(self.rounds)

    def text(self, content: Content) -> Text:
        return plural(
            "each announced [raid] comes {n} round later", "each announced [raid] comes {n} rounds later", self.rounds
        )


Effects = Annotated[
    tuple[Windfall | Spoil | Mood | Mend | Volunteer | Befriend | Provoke | Stall, ...],
    Meta(description="What happens, in order.", max_length=6),
]


class Choice(Part, frozen=True, kw_only=True):
    """One answer to an event."""

    name: Annotated[str, Meta(description="The words on its button.", min_length=1, max_length=60)]
    cost: Annotated[Amounts, Meta(description="What must be paid to choose it.")] = {}
    effects: Effects = ()

    def text(self, content: Content) -> Text:
        pay = sentence(phrase("pay {goods}", goods=spell_out(self.cost))) if self.cost else ()
        said = joined([pay, *(sentence(each.text(content)) for each in self.effects)])
        return said or sentence(phrase("nothing happens"))

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable("cost", self.cost)


class Incident(Definition, frozen=True, kw_only=True):
    """An event in a kingdom. Its `flavour` tells the story. None comes twice before the others have had their turn."""

    weight: Annotated[int, Meta(description="How likely it is, against the others.", ge=0, le=1000)] = 10
    first_round: Annotated[int, Meta(description="The first in which it can happen.", ge=1, le=1000)] = 1
    land: Annotated[LandId | None, Meta(description="It befalls only a player who holds such a tile.")] = None
    raided: Annotated[bool, Meta(description="It happens only while a raid is announced.")] = False
    effects: Effects = ()
    choices: Annotated[tuple[Choice, ...], Meta(description="The player must pick one.", max_length=4)] = ()

    def text(self, content: Content) -> Text:
        choices = [
            phrase("{choice}: {result}", choice=tr(each.name), result=each.text(content)) for each in self.choices
        ]
        return joined([*(sentence(each.text(content)) for each in self.effects), *choices])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("event",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        if not (self.effects or self.choices):
            yield Problem((), "this event does nothing", "Add `effects` or `choices`.")
        if self.choices and all(any(each.cost.values()) for each in self.choices):
            message = "a player with empty stores could take none of the `choices`"
            yield Problem(("choices",), message, "Add a choice without a `cost`.")
