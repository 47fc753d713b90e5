"""Verbs that heal and strengthen."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, key, phrase, plural
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Worked, select, value
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge
from shrinehold.siege.clock import NEVER
from shrinehold.siege.combat import hits, repairs
from shrinehold.siege.combat.armour import Worn
from shrinehold.siege.definitions.armour import Layer, armour_phrase
from shrinehold.siege.definitions.effects.base import OnEnemies, Seconds, SiegeContext, Touching
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.economy import staffing
from shrinehold.siege.events import Strengthened
from shrinehold.siege.state import Foe, Placed, Trooper
from shrinehold.siege.traffic import TOP_SPEED

MOST_LAYERS = 24
MOST_BODY = 10**12


class Strengthen(OnEnemies, frozen=True, kw_only=True, tag="strengthen"):
    """Makes a fighter stronger for good, or a building until it is next repaired."""

    armour: Annotated[
        tuple[Layer, ...], Meta(description="Layers that they put on over their own, outside first.", max_length=3)
    ] = ()
    body: Annotated[
        Annotated[int, Meta(ge=0, le=1000)] | Worked[SiegeSelector], Meta(description="Body points that they gain.")
    ] = 0
    speed: Annotated[int, Meta(description="Speed that an enemy gains, in percent.", ge=0, le=100)] = 0

    @property
    def measured(self) -> "Amount[Any]":
        return self.body

    def touch(self, context: SiegeContext, it: Any) -> int:
        world = context.world
        if it.armour is None:
            return 0
        worn = [layer for layer in it.armour.layers if layer.pieces]
        it.armour.layers = [*map(Worn.new, self.armour), *worn][-MOST_LAYERS:]
        it.armour.body = min(MOST_BODY, it.armour.body + context.measure)
        world.looks.pop(it.id, None)
        if isinstance(it, Foe):
            it.speed = min(TOP_SPEED, it.speed * (100 + self.speed) // 100)
            world.set_pace(it)
        world.events.append(Strengthened(it.id, world.spot_of(it)))
        return 1

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.body) + sum(layer.pieces for layer in self.armour) + self.speed * 0.08

    def _gains(self, voice: Voice) -> Text:
        armour = phrase("{layers} armour", layers=armour_phrase(self.armour)) if self.armour else ""
        body = amounts.measure(self.body, voice, key("body")) if self.body else ""
        speed = phrase("{percent}% speed", percent=self.speed) if self.speed else ""
        return joined([armour, body, speed], ", ")

    def brief(self, voice: Voice) -> Text:
        if self.armour and not voice.target:
            return phrase("foes: +{gains}", gains=self._gains(voice))
        return self.phrase(voice)

    def phrase(self, voice: Voice) -> Text:
        gains = self._gains(voice) or phrase("nothing")
        if self.to != "target" or voice.target:
            return self.give(voice, gains)
        return phrase("{whom} gain {gains}", whom=self.named(voice) or phrase("foes"), gains=gains)


class Heal(Touching, frozen=True, kw_only=True, tag="heal"):
    """Gives back body points, up to those that it came with, or the shrine's lives."""

    to: Annotated[WhoWord | SiegeSelector, Meta(description="To whom: a word or a selector.")] = "shrine"
    lives: Annotated[int, Meta(description="How many, for the shrine.", ge=1, le=100)] = 1
    amount: Annotated[
        Annotated[int, Meta(ge=1, le=100_000)] | Worked[SiegeSelector] | None,
        Meta(description="How much, for anyone. It stands in for `lives`."),
    ] = None

    @property
    def measured(self) -> "Amount[Any]":
        return self.amount or self.lives

    def touch(self, context: SiegeContext, it: Any) -> int:
        return hits.heal(context, it, context.measure)

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.measured) * (5 if self.to == "shrine" else 0.5)

    def phrase(self, voice: Voice) -> Text:
        amount = self.measured
        if self.to == "shrine":
            fixed = plural("{n} life", "{n} lives", amount) if isinstance(amount, int) else None
            return phrase("restores {lives}", lives=amounts.measure(amount, voice, phrase("lives"), fixed))
        body = amounts.measure(amount, voice, key("body"))
        if self.is_own(voice):
            return self.own(phrase("regain {body}", body=body), voice)
        return phrase("restore {body} to {whom}", body=body, whom=self.whom(voice))

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.amount and self.lives != 1:
            yield Problem(("lives",), "`lives` does nothing beside `amount`", "Remove one of them.")


class Repair(Effect[SiegeSelector], frozen=True, kw_only=True, tag="repair"):
    """Makes buildings whole and restocks traps."""

    to: Annotated[WhoWord | SiegeSelector | None, Meta(description="Which. Without it, all, wrecks too.")] = None

    @property
    def recipients(self) -> str | SiegeSelector | None:
        return self.to

    def apply(self, context: SiegeContext) -> int:
        world = context.world
        found: Sequence[Any] = select(self.to, context, context.doer) if self.to else [*world.state.placed.values()]
        context.them = [each for each in found if isinstance(each, Placed) and repairs.restore(world, each)]
        return len(context.them)

    def worth(self, judge: Judge) -> float:
        return judge.weigh(self.to or "buildings", 2)

    def phrase(self, voice: Voice) -> Text:
        if self.to:
            return phrase("repair {whom}", whom=amounts.whom(self.to, voice))
        return phrase("repairs all buildings, [restocks] traps")


class Hasten(Effect[SiegeSelector], frozen=True, kw_only=True, tag="hasten"):
    """Short for applying `rallied` to the shrine: every defender and trap is faster. Only the strongest counts."""

    status = "rallied"

    percent: Annotated[
        Annotated[int, Meta(ge=1, le=500)] | Worked[SiegeSelector], Meta(description="How much faster.")
    ] = 50
    seconds: Seconds = 8

    def apply(self, context: SiegeContext) -> int:
        world, percent = context.world, value(self.percent, context, context.doer)
        return world.give(world.state.shrine, self.status, percent, self.seconds, context.doer)

    def worth(self, judge: Judge) -> float:
        return judge.status(self.status, judge.amount(self.percent), self.seconds)

    def phrase(self, voice: Voice) -> Text:
        percent = amounts.measure(self.percent, voice, phrase("percent"), f"{self.percent}%")
        return phrase("defenders fire {percent} faster for {seconds} s", percent=percent, seconds=self.seconds)


class Reload(Touching, frozen=True, kw_only=True, tag="reload"):
    """Ends the wait for an attack or for a temple's ability."""

    def touch(self, context: SiegeContext, it: Any) -> int:
        now = context.world.state.tick
        if isinstance(it, Placed):
            it.ready_at = 0
        elif isinstance(it, Foe | Trooper) and it.strikes_at != NEVER:
            it.strikes_at = min(it.strikes_at, now)
            if isinstance(it, Foe):
                context.world.alarm(it, now)
        else:
            return 0
        return 1

    def benefit(self, judge: Judge) -> float:
        return 1

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            return self.own(phrase("be ready again at once"), voice)
        return phrase("make {whom} ready again at once", whom=self.whom(voice))


class Train(Touching, frozen=True, kw_only=True, tag="train"):
    """Raises the level of a building or a trap at once."""

    levels: Annotated[Annotated[int, Meta(ge=1, le=7)] | Worked[SiegeSelector], Meta(description="By how many.")] = 1

    @property
    def measured(self) -> "Amount[Any]":
        return self.levels

    def touch(self, context: SiegeContext, it: Any) -> int:
        world = context.world
        if not (isinstance(it, Placed) and world.is_unit(it)):
            return 0
        if (levels := min(context.measure, world.rules.max_level - it.level - it.training)) > 0:
            staffing.promote(world, it, levels)
        return max(0, levels)

    def benefit(self, judge: Judge) -> float:
        return 10 * judge.amount(self.levels)

    def phrase(self, voice: Voice) -> Text:
        fixed = plural("{n} [level]", "{n} [levels]", self.levels) if isinstance(self.levels, int) else None
        return self.give(voice, amounts.measure(self.levels, voice, key("levels"), fixed))
