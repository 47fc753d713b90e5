"""Places that are worth a detour."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.effects import AnyBuildingEffect
from shrinehold.kingdom.definitions.ids import LandId
from shrinehold.kingdom.definitions.powers import Host
from shrinehold.kingdom.definitions.verbs import Effects
from shrinehold.kingdom.definitions.works import effects_text
from shrinehold.rules.effects import phrases
from shrinehold.rules.text import Voice


class Landmark(Host, frozen=True, kw_only=True):
    """Something that the seed puts on a tile of the kingdom. That tile has its powers, and is `self` in its reward."""

    sort = "tile"
    fewest: ClassVar[int] = 0

    weight: Annotated[int, Meta(description="How likely it is, against the others.", ge=0, le=1000)] = 10
    lands: Annotated[tuple[LandId, ...], Meta(description="Where it lies. Without any, anywhere.", max_length=20)] = ()
    crossing: Annotated[
        bool, Meta(description="It is a pass: it lies on rugged land between two realms, and a march can cross it.")
    ] = False
    battlefield: Annotated[
        Annotated[str, refers_to("battlefields")] | None, Meta(description="Where its battles are fought.")
    ] = None
    guards: Annotated[int, Meta(description="The strength of its monsters, in percent.", ge=10, le=1000)] = 130
    champion: Annotated[
        Annotated[int, Meta(ge=10, le=300)] | None,
        Meta(description="The player wins it from the wild by a duel, with a hero who has this percentage of hearts."),
    ] = None
    reward: Annotated[Effects, Meta(description="What happens once, for the first realm that takes it.")] = ()
    effects: Annotated[
        tuple[AnyBuildingEffect, ...],
        Meta(description="What it does for its owner, as a building would.", max_length=8),
    ] = ()

    def prize(self, content: Content) -> Text:
        doings = joined(phrases(self.reward, Voice(content, DIALECT)), ", ")
        return sentence(phrase("for the first to take it: {doings}", doings=doings)) if doings else ()

    def does(self, content: Content) -> Text:
        return joined([effects_text(self.effects, content), self.powers_text(content)])

    def text(self, content: Content) -> Text:
        parts = [
            phrase("a [march] can cross here, unless a [garrison] holds it") if self.crossing else (),
            phrase("its champion must be beaten in a duel") if self.champion else (),
        ]
        return joined([self.prize(content), self.does(content), *map(sentence, parts)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if not self.text(content):
            yield Problem((), "this landmark does nothing", "Add a `reward` or `effects`.")
