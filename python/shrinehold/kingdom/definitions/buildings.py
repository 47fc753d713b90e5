"""What a realm builds on its tiles."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.effects import AnyBuildingEffect, Train
from shrinehold.kingdom.definitions.ids import BuildingId, LandId, named
from shrinehold.kingdom.definitions.powers import Host, Upkeep, upkeep_text
from shrinehold.kingdom.definitions.resources import Amounts, unpayable
from shrinehold.kingdom.definitions.selectors import KingdomSelector, needs_text


class Building(Host, frozen=True, kw_only=True):
    """Something built on a tile of the kingdom. It changes hands with its tile. A tile holds at most one of a kind."""

    sort = "building"
    steady: ClassVar[tuple[str, ...]] = ("needs",)

    cost: Annotated[Amounts, Meta(description="What it costs to build.")]
    upkeep: Upkeep = {}
    lands: Annotated[
        tuple[LandId, ...], Meta(description="Where it can be built. Without any, everywhere.", max_length=20)
    ] = ()
    coastal: Annotated[bool, Meta(description="It must be next to the sea.")] = False
    needs: Annotated[
        KingdomSelector | None, Meta(description="What must hold of the tile when it is built. It then stays.")
    ] = None
    upgrades: Annotated[
        BuildingId | None, Meta(description="It is built only in place of this one, and then counts as it too.")
    ] = None
    limit: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None,
        Meta(description="A realm that has this many can build no more."),
    ] = None
    unique: Annotated[bool, Meta(description="While one stands anywhere in the world, no other can be built.")] = False
    effects: Annotated[tuple[AnyBuildingEffect, ...], Meta(description="What it does.", max_length=8)] = ()

    @cached_property
    def classes(self) -> list[str]:
        return [each.unit_class for each in self.effects if isinstance(each, Train)]

    def lineage(self, content: Content) -> list[str]:
        """Those that it is an upgrade of, the nearest first."""
        earlier, id = [], self.upgrades
        while id and id not in earlier:
            earlier.append(id)
            id = getattr(content.get(id), "upgrades", None)
        return earlier

    def does(self, content: Content) -> Text:
        effects = (sentence(each.text(content)) for each in self.effects)
        return joined([*effects, self.powers_text(content), upkeep_text(content, self.upkeep)])

    def text(self, content: Content) -> Text:
        parts = []
        if self.upgrades:
            parts.append(phrase("replaces {building}", building=named(content, self.upgrades)))
        if self.lands:
            parts.append(phrase("only on {lands}", lands=joined((named(content, id) for id in self.lands), ", ")))
        if self.coastal:
            parts.append(phrase("only on the coast"))
        if self.limit:
            parts.append(phrase("at most {limit} in a realm", limit=self.limit))
        if self.unique:
            parts.append(phrase("only one in the world"))
        does = self.does(content) or phrase("A mark that other rules look for.")
        return joined([does, *map(sentence, parts), needs_text(content, self.needs, "tile")])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("building",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from unpayable(content, "cost", self.cost)
        if self.id in self.lineage(content):
            yield Problem(("upgrades",), f"`{self.id}` is an upgrade of itself", "Break the circle.")
