"""Verbs that hurt."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, plural
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Finder, Worked, value
from shrinehold.rules.text import Voice, article
from shrinehold.rules.worth import Judge
from shrinehold.siege.combat import hits
from shrinehold.siege.definitions.armour import DamageType
from shrinehold.siege.definitions.effects.base import Radius, SiegeContext, Touching
from shrinehold.siege.definitions.elements import ElementId, element_word
from shrinehold.siege.definitions.selector import SiegeSelector

Damage = Annotated[
    DamageType | Annotated[tuple[DamageType, ...], Meta(min_length=1, max_length=5)],
    Meta(
        description="One or a list. `heavy` breaks heavy armour; `piercing` reaches under it; `area` hits all "
        "within `radius`; `cursed` ends a blessing for good."
    ),
]
OfElement = Annotated[
    ElementId | None, Meta(description="One of the `siege_elements`, such as `fire`, `water` or `electric`.")
]
Power = Annotated[int, Meta(description="How many pieces of one layer, or body points, a hit takes.", ge=1, le=1000)]
AreaRadius = Annotated[Radius | None, Meta(description="In cells, for `area` damage. 1 unless stated.")]


class Hit(Touching, frozen=True, kw_only=True, tag="hit", cache_hash=True):
    """Hits the target, or with `area` damage all of the other side within a radius. Those become the target."""

    damage: Damage = "normal"
    element: OfElement = None
    power: Power | Worked[SiegeSelector] = 1
    radius: AreaRadius = None
    times: Annotated[int, Meta(description="How many such hits land, one after the other.", ge=1, le=20)] = 1
    direct: Annotated[bool, Meta(description="It goes to the body, whatever armour is worn.")] = False

    @cached_property
    def kinds(self) -> tuple[DamageType, ...]:
        return (self.damage,) if isinstance(self.damage, str) else self.damage

    @cached_property
    def area(self) -> float:
        """Its radius, or 0 if it hits whom `to` says."""
        return (self.radius or 1) if "area" in self.kinds and self.to == "target" else 0

    def select(self) -> str | Finder:
        return SiegeSelector(who="enemies", within=self.area, origin="aim") if self.area else self.to

    def find(self, context: SiegeContext) -> Sequence[Any]:
        if self.area:
            context.targets = hits.caught(context, self.area)
        if self.to == "self":
            return (context.doer,)
        return context.targets if self.to == "target" else super().find(context)

    def apply(self, context: SiegeContext) -> int:
        alive = context.world.alive
        context.them = found = [it for it in self.find(context) if alive(it)]
        if isinstance(self.power, int):
            powers = [self.power] * len(found)
        else:
            powers = [value(self.power, context, it) for it in found]
        lost = 0
        for _ in range(self.times):
            lost += hits.land(context, self, found, powers)
        return lost

    def benefit(self, judge: Judge) -> float:
        return -judge.amount(self.power) * self.times * (1.3 if self.direct else 1)

    def words(self, voice: Voice, whom: Text = ()) -> Text:
        kinds = [key(word) for word in (*self.kinds, "direct" * self.direct) if word not in ("", "normal")]
        if sort := joined([*kinds, element_word(self.element, voice) if self.element else ()]):
            text = plural("{sort} hit", "{n} {sort} hits", self.times, sort=sort)
        else:
            text = plural("hit", "{n} hits", self.times)
        text = phrase("{hits} on {whom}", hits=text, whom=whom) if whom else text
        if not isinstance(self.power, int):
            return phrase("{hits} with {power}", hits=text, power=amounts.measure(self.power, voice, key("power")))
        return phrase("{hits}, [power] {power}", hits=text, power=self.power) if self.power > 1 else text

    def brief(self, voice: Voice) -> Text:
        return self.words(voice)

    def phrase(self, voice: Voice) -> Text:
        words = self.words(voice)
        if self.area:
            return phrase("{hits}, radius {radius}", hits=words, radius=self.area)
        if self.is_own(voice):
            return self.own(phrase("take {hits}", hits=article(words) if self.times == 1 else words), voice)
        return self.words(voice, self.named(voice))

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.radius is not None and self.to != "target":
            yield Problem(("radius",), "`to` and `radius` both say whom it is for", "Remove one of them.")
        elif self.radius is not None and not self.area:
            yield Problem(
                ("radius",),
                "`radius` does nothing, because `damage` is not `area`",
                "Add `area` to `damage`, or remove `radius`.",
                severity="warning",
            )


class Destroy(Touching, frozen=True, kw_only=True, tag="destroy"):
    """Kills a fighter or wrecks a building, whatever it wears. A trap or a site, and any placed card that destroys
    itself, leaves the map for good."""

    def touch(self, context: SiegeContext, it: Any) -> int:
        return hits.destroy(context, it)

    def benefit(self, judge: Judge) -> float:
        return -10

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            return self.own(phrase("be destroyed"), voice)
        return phrase("destroy {whom}", whom=self.whom(voice))


class Strip(Touching, frozen=True, kw_only=True, tag="strip"):
    """Takes pieces of armour off, from the outside in, even if they are heavy or blessed."""

    pieces: Annotated[Annotated[int, Meta(ge=1, le=1000)] | Worked[SiegeSelector], Meta(description="How many.")] = 1

    @property
    def measured(self) -> "Amount[Any]":
        return self.pieces

    def touch(self, context: SiegeContext, it: Any) -> int:
        return hits.strip(context, it, context.measure)

    def benefit(self, judge: Judge) -> float:
        return -min(3, judge.amount(self.pieces))

    def phrase(self, voice: Voice) -> Text:
        fixed = (
            plural("{n} piece of armour", "{n} pieces of armour", self.pieces) if isinstance(self.pieces, int) else None
        )
        pieces = amounts.measure(self.pieces, voice, phrase("armour"), fixed)
        return phrase("strip {pieces} from {whom}", pieces=pieces, whom=self.whom(voice))
