"""What lasts. A keyword is a status that a card has from the start."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.rules.amounts import S
from shrinehold.rules.auras import Adds, AtLeast, AtMost, Aura, Forbids, Scales
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.dialect import Dialect, StatusId
from shrinehold.rules.effects import E
from shrinehold.rules.powers import MOST_STACKS, Auras, Powers, Tags, Triggers
from shrinehold.rules.text import Voice, all_of

FOR_GOOD = 0
Duration = Annotated[float, Meta(ge=0, le=1000)]


class Held(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A status as its bearer has it."""

    status: str
    stacks: Annotated[int, Meta(ge=1, le=MOST_STACKS)] = 1
    until: Annotated[int, Meta(ge=0)] = FOR_GOOD  # On the mode's own clock.
    source: int | None = None  # The id of whoever gave it, if the status asks about that one.


class Status(Definition, Generic[S, E], frozen=True, kw_only=True, dict=True):
    """A mode's statuses derive from `Status[ItsSelector, ItsEffects]`, and name their `namespace` and `dialect`."""

    dialect: ClassVar[Dialect]

    harmful: Annotated[bool, Meta(description="It is an ailment, which cleansing ends.")] = False
    stacking: Annotated[
        Literal["strongest", "add", "replace", "separate", "overlap"],
        Meta(
            description="When it is given again. `strongest` keeps the more stacks and the longer time, and `add` the "
            "sum of the stacks and the longer time. With `separate` each runs its own time and all count; with "
            "`overlap` each runs its own time and only the strongest counts."
        ),
    ] = "strongest"
    max_stacks: Annotated[int, Meta(description="It never has more.", ge=1, le=MOST_STACKS)] = 999
    lasts: Annotated[
        Duration | None, Meta(description="How long, unless the effect that gives it says. Without it, for good.")
    ] = None
    adds: Adds[S] = {}
    scales: Scales[S] = {}
    at_least: AtLeast[S] = {}
    at_most: AtMost[S] = {}
    forbids: Forbids = ()
    immune: Annotated[
        tuple[StatusId, ...],
        Meta(description="Statuses that its bearer cannot gain. Those that it has do nothing.", max_length=12),
    ] = ()
    tags: Tags = ()
    triggers: Triggers[S, E] = ()
    auras: Auras[S] = ()

    @cached_property
    def powers(self) -> Powers:
        own: Aura[Any] = Aura(
            adds=self.adds, scales=self.scales, at_least=self.at_least, at_most=self.at_most, forbids=self.forbids
        )
        return Powers(self.tags, {}, self.triggers, (own, *self.auras) if own.touches else self.auras)

    def text(self, content: Content) -> Text:
        return self._text(Voice(content, self.dialect))

    def meaning(self, content: Content) -> Text:
        """For a tooltip."""
        return self._text(Voice(content, self.dialect, explains=False))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("status",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        return misuses(self, Setting(content, self.dialect, in_status=True))

    def own_text(self, voice: Voice) -> Text:
        """For the keys that a mode adds."""
        return ()

    def _text(self, voice: Voice) -> Text:
        tags, immune = all_of([voice.term("tags", id) for id in self.tags]), all_of([*map(voice.status, self.immune)])
        parts = [
            sentence(phrase("counts as {tags}", tags=tags)) if tags else "",
            self.powers.text(voice),
            self.own_text(voice),
            sentence(phrase("immune to {statuses}", statuses=immune)) if immune else "",
        ]
        return joined(parts) or phrase("A mark that other rules look for.")

    def stacked(self, held: tuple[Held, ...], new: Held) -> tuple[Held, ...]:
        """What a bearer has once it is given this status."""
        new = replace(new, stacks=min(self.max_stacks, new.stacks))
        same, rest = (
            [each for each in held if each.status == self.id],
            [each for each in held if each.status != self.id],
        )
        if self.stacking == "overlap":
            if any(each.stacks >= new.stacks and _end(each) >= _end(new) for each in same):
                return held
            return (*rest, *(each for each in same if each.stacks > new.stacks or _end(each) > _end(new)), new)
        if self.stacking == "separate":
            room = self.max_stacks - sum(each.stacks for each in same)
            return (*held, replace(new, stacks=min(room, new.stacks))) if room > 0 else held
        if same and self.stacking != "replace":
            stacks = same[0].stacks + new.stacks if self.stacking == "add" else max(same[0].stacks, new.stacks)
            new = replace(new, stacks=min(self.max_stacks, stacks), until=max(same[0], new, key=_end).until)
        return (*rest, new)


def _end(held: Held) -> float:
    return held.until or float("inf")
