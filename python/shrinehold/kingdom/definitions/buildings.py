"""What a realm builds on its tiles."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, unpayable
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.effects import AnyBuildingEffect, Produce, Train
from shrinehold.kingdom.definitions.lands import LandId, named


class Building(Definition, frozen=True, kw_only=True, dict=True):
    """Something built on a tile of the kingdom. It changes hands with its tile. A tile holds at most one of a kind."""

    cost: Annotated[Amounts, Meta(description="What it costs to build.")]
    lands: Annotated[
        tuple[LandId, ...], Meta(description="Where it can be built. Without any, everywhere.", max_length=20)
    ] = ()
    coastal: Annotated[bool, Meta(description="It must be next to the sea.")] = False
    limit: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None,
        Meta(description="A realm that has this many can build no more."),
    ] = None
    effects: Annotated[tuple[AnyBuildingEffect, ...], Meta(description="What it does.", min_length=1, max_length=8)]

    @cached_property
    def produces(self) -> bool:
        return any(isinstance(each, Produce) for each in self.effects)

    @property
    def classes(self) -> list[str]:
        return [each.unit_class for each in self.effects if isinstance(each, Train)]

    def text(self, content: Content) -> Text:
        parts = [each.text(content) for each in self.effects]
        if self.lands:
            parts.append(phrase("only on {lands}", lands=joined((named(content, id) for id in self.lands), ", ")))
        if self.coastal:
            parts.append(phrase("only on the coast"))
        if self.limit:
            parts.append(phrase("at most {limit} in a realm", limit=self.limit))
        return joined(map(sentence, parts))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("building",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        return unpayable("cost", self.cost)
