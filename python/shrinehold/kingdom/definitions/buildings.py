"""What a realm builds on its tiles."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.kingdom.definitions.effects import AnyBuildingEffect, Train
from shrinehold.kingdom.definitions.ids import BuildingId, LandId, UnlockId, named
from shrinehold.kingdom.definitions.powers import Host, Upkeep, upkeep_text
from shrinehold.kingdom.definitions.resources import Amounts, unpayable
from shrinehold.kingdom.definitions.selectors import KingdomSelector, needs_text
from shrinehold.kingdom.definitions.works import Works, effects_text
from shrinehold.rules.text import any_of

Purpose = Literal["produce", "army", "defence", "people", "town", "wonder"]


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
    after: Annotated[UnlockId | None, Meta(description="The unlock or the age that a realm needs for it.")] = None
    town: Annotated[
        int, Meta(description="It is a village (1), a town (2) or a city (3), and takes no plot.", ge=0, le=3)
    ] = 0
    plots: Annotated[int, Meta(description="The plots that it adds to its tile.", ge=0, le=3)] = 0
    rounds: Annotated[
        int,
        Meta(
            description="It is a wonder, which takes this many rounds to raise and no plot. With `unique`, the first "
            "realm to finish has it, and the others get half of the price back.",
            ge=0,
            le=20,
        ),
    ] = 0
    limit: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None,
        Meta(description="A realm that has this many can build no more."),
    ] = None
    unique: Annotated[bool, Meta(description="While one stands anywhere in the world, no other can be built.")] = False
    effects: Annotated[tuple[AnyBuildingEffect, ...], Meta(description="What it does.", max_length=8)] = ()

    @cached_property
    def classes(self) -> list[str]:
        return [each.unit_class for each in self.effects if isinstance(each, Train)]

    @property
    def takes_plot(self) -> bool:
        return not (self.town or self.rounds)

    @cached_property
    def purpose(self) -> Purpose:
        """The group in which it is listed."""
        if not self.takes_plot:
            return "town" if self.town else "wonder"
        works = Works()
        for effect in self.effects:
            effect.add_to(works)
        if works.militia or works.shrine:
            return "defence"
        if (works.cheer and not works.classes) or works.healing:
            return "people"
        if works.quarters or works.classes or works.fighters or works.discount:
            return "army"
        return "produce" if works.yields or works.gathers or self.auras else "people"

    def lineage(self, content: Content) -> list[str]:
        """Those that it is an upgrade of, the nearest first."""
        earlier, id = [], self.upgrades
        while id and id not in earlier:
            earlier.append(id)
            id = getattr(content.get(id), "upgrades", None)
        return earlier

    def does(self, content: Content) -> Text:
        effects = effects_text(self.effects, content)
        plots = sentence(plural("adds {n} plot to its tile", "adds {n} plots to its tile", self.plots))
        return joined(
            [effects, plots if self.plots else (), self.powers_text(content), upkeep_text(content, self.upkeep)]
        )

    def text(self, content: Content) -> Text:
        parts = []
        if self.upgrades:
            parts.append(phrase("replaces {building}", building=named(content, self.upgrades)))
        if self.after:
            parts.append(phrase("needs {unlock}", unlock=named(content, self.after)))
        if self.rounds:
            parts.append(plural("takes {n} round to raise", "takes {n} rounds to raise", self.rounds))
        if self.lands:
            parts.append(phrase("only on {lands}", lands=any_of([named(content, id) for id in self.lands])))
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
        if self.rounds and (self.town or self.upgrades):
            yield Problem(("rounds",), "a wonder can be neither a `town` nor an upgrade", "Remove `rounds`.")
        if self.id in self.lineage(content):
            yield Problem(("upgrades",), f"`{self.id}` is an upgrade of itself", "Break the circle.")
