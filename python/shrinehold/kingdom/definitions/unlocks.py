"""What a realm buys once and keeps: a technology, a policy or an age."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.effects import RealmEffects, not_realm_wide
from shrinehold.kingdom.definitions.ids import UnlockId, named
from shrinehold.kingdom.definitions.powers import Host, Upkeep, upkeep_text
from shrinehold.kingdom.definitions.resources import Amounts, unpayable
from shrinehold.kingdom.definitions.selectors import KingdomSelector, needs_text
from shrinehold.kingdom.definitions.verbs import Effects
from shrinehold.rules.effects import sentences
from shrinehold.rules.text import Voice, all_of


class Unlock(Host, frozen=True, kw_only=True):
    """A technology, a policy or an age, which a realm buys once. Its powers are then the realm's own, so `self` is the
    realm. Others ask for it by `unlocked`, and count by its `tags`."""

    sort = "realm"
    fewest: ClassVar[int] = 0
    steady: ClassVar[tuple[str, ...]] = ("needs",)

    cost: Annotated[Amounts, Meta(description="What it costs.")]
    after: Annotated[tuple[UnlockId, ...], Meta(description="Unlocks that must come first.", max_length=8)] = ()
    excludes: Annotated[
        tuple[UnlockId, ...], Meta(description="A realm has either it or these, whichever comes first.", max_length=8)
    ] = ()
    begins_age: Annotated[bool, Meta(description="It is an age. What comes `after` it belongs to that age.")] = False
    dearer: Annotated[
        Annotated[int, Meta(ge=10, le=1000)] | None,
        Meta(description="It can be bought up to 40 times, each time for this percentage more than before."),
    ] = None
    tiles: Annotated[
        int,
        Meta(
            description="How many the realm must hold. A globe asks for more, and for a higher `cost`.", ge=0, le=4000
        ),
    ] = 0
    needs: Annotated[KingdomSelector | None, Meta(description="What must hold of the realm.")] = None
    upkeep: Upkeep = {}
    effects: RealmEffects = ()
    reward: Annotated[Effects, Meta(description="What happens once, when it is unlocked.")] = ()

    def earlier(self, content: Content) -> list[str]:
        """All that must come before it."""
        earlier = list(self.after)
        for id in earlier:
            earlier += [each for each in getattr(content.get(id), "after", ()) if each not in earlier]
        return earlier

    def opens(self, content: Content) -> list[str]:
        """The buildings that need it."""
        return [id for id, each in content.of(Building).items() if each.after == self.id]

    def does(self, content: Content) -> Text:
        parts = [sentence(each.text(content)) for each in self.effects]
        reward = sentences(self.reward, Voice(content, DIALECT))
        opened = all_of([named(content, id) for id in self.opens(content)])
        more = [
            phrase("lets you build {buildings}", buildings=opened) if opened else (),
            phrase("can be bought again, for {percent}% more each time", percent=self.dearer) if self.dearer else (),
        ]
        powers = self.powers_text(content)
        return joined([reward, *parts, powers, *map(sentence, more), upkeep_text(content, self.upkeep)])

    def text(self, content: Content) -> Text:
        first = all_of([named(content, id) for id in self.after])
        after = sentence(phrase("comes after {unlocks}", unlocks=first)) if first else ()
        others = all_of([named(content, id) for id in self.excludes])
        instead = sentence(phrase("rules out {unlocks}", unlocks=others)) if others else ()
        land = (
            sentence(plural("needs {n} tile, or more on a globe", "needs {n} tiles, or more on a globe", self.tiles))
            if self.tiles
            else ()
        )
        told = joined([self.does(content), after, instead, land, needs_text(content, self.needs, "realm")])
        return told or phrase("A mark that other rules look for.")

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("unlock",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        yield from unpayable(content, "cost", self.cost)
        yield from not_realm_wide(self.effects)
        earlier = self.earlier(content)
        for place, id in enumerate(self.excludes):
            if id in (self.id, *earlier):
                yield Problem(("excludes", place), f"`{self.id}` `excludes` `{id}`, which it needs", "Remove it.")
        if self.id in earlier:
            yield Problem(("after",), f"`{self.id}` comes `after` itself, so it can never be had", "Break the circle.")
