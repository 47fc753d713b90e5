"""Verbs that take health, and give it back."""

from typing import Annotated, Any

from msgspec import Meta

from shrinehold.battle.combat import blows, health, placing
from shrinehold.battle.combat.blows import Casting
from shrinehold.battle.definitions.elements import ElementId
from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.battle.state import Unit
from shrinehold.battle.verbs.base import Health, UnitVerb
from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge


class Measured(UnitVerb, frozen=True, kw_only=True):
    amount: Health

    @property
    def measured(self) -> "Amount[Any]":
        return self.amount


class Damage(Measured, frozen=True, kw_only=True, tag="damage"):
    """Deals damage. That of an attack, a skill or an item is a blow, which equipment, might, ground and guard raise or
    lower, to no less than 1. That of a trigger is no blow: only `damage_dealt` and `damage_taken` change it."""

    hostile = True

    times: Annotated[int, Meta(description="How many such blows land, one after the other.", ge=1, le=10)] = 1
    flanking: Annotated[
        int, Meta(description="More damage if another of the user's side stands next to the target.", ge=0, le=999)
    ] = 0
    drain: Annotated[bool, Meta(description="The user heals by the damage dealt.")] = False
    pierce: Annotated[bool, Meta(description="Guard, ward and cover do not lessen it.")] = False
    pure: Annotated[bool, Meta(description="Nothing raises or lessens it.")] = False
    element: Annotated[ElementId | None, Meta(description="An element that it has, beside its skill's.")] = None

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, user, amount, total = context.world, context.doer, context.measure, 0
        if self.flanking and world.flanked(it, user):
            amount += self.flanking
        for _ in range(self.times if amount else 0):
            total += (dealt := blows.deal(context, it, amount, self, self.pierce, self.pure, self.element))
            if self.drain:
                health.heal(world, user, dealt, user)
        return total

    def phrase(self, voice: Voice) -> Text:
        element = self.element and voice.title(f"battle_elements/{self.element}").lower()
        what = phrase("{element} damage", element=element) if element else phrase("damage")
        what = amounts.measure(self.amount, voice, what)
        if self.times > 1:
            what = phrase("{times} × {amount}", times=self.times, amount=what)
        text = self.worded(voice, later("deal {what}"), later("deal {what} to {whom}"), later("take {what}"), what=what)
        if self.flanking:
            text = phrase("{blow}, +{more} if [flanked]", blow=text, more=self.flanking)
        if self.pure:
            text = phrase("{blow}, which nothing lessens", blow=text)
        elif self.pierce:
            text = phrase("{blow}, through [guard], [ward] and cover", blow=text)
        return phrase("{blow}, which heals {user}", blow=text, user=voice.name("self")) if self.drain else text

    def benefit(self, judge: Judge) -> float:
        return -self.times * (judge.amount(self.amount) + self.flanking / 3) * (1 + self.drain / 2)


class Sacrifice(Measured, frozen=True, kw_only=True, tag="sacrifice"):
    """Deals damage now. A target that lives heals a multiple of it at the end of its next turn, by `mending`."""

    hostile = True

    returns: Annotated[int, Meta(description="How many times the damage dealt comes back.", ge=1, le=10)] = 2

    def touch(self, context: BattleContext, it: Unit) -> int:
        dealt = context.measure and blows.deal(context, it, context.measure, self)
        if it.health:
            context.world.give(it, "mending", dealt * self.returns, 1, context.doer)
        return dealt

    def phrase(self, voice: Voice) -> Text:
        much = {1: tr("as much"), 2: tr("twice that")}.get(self.returns) or tr("{n} times that", n=self.returns)
        what = amounts.measure(self.amount, voice, tr("damage"))
        blow = self.worded(voice, later("deal {what}"), later("deal {what} to {whom}"), what=what)
        return phrase("{blow}. If the target lives, it heals {much} at the end of its next turn", blow=blow, much=much)

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.amount) * (0.6 * self.returns - 1)


class Heal(Measured, frozen=True, kw_only=True, tag="heal"):
    """Gives health back, up to the maximum."""

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, amount = context.world, context.measure
        if amount and isinstance(context, Casting):
            more = context.ability.healing
            if not context.ability.item:
                more = world.changed(context.doer, "healing", more, it, context.cause)
            amount = max(1, amount + more)
        return health.heal(world, it, amount, context.doer, context.cause)

    def phrase(self, voice: Voice) -> Text:
        if isinstance(self.amount, int):
            bare, named = later("heal {n}"), later("heal {whom} by {n}")
            return self.worded(voice, bare, named, bare, n=self.amount)
        what = amounts.measure(self.amount, voice, tr("health"))
        return self.worded(
            voice, later("restore {what}"), later("give {whom} {what}"), later("regain {what}"), what=what
        )

    def benefit(self, judge: Judge) -> float:
        return 0.7 * judge.amount(self.amount)


class Destroy(UnitVerb, frozen=True, kw_only=True, tag="destroy"):
    """Kills outright, unless the unit cannot die."""

    hostile = True

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, killer = context.world, None if it is context.doer else context.doer
        if not world.may(it, "die", killer, context.cause):
            return 0
        health.kill(world, it, killer, context.cause)
        return 1

    def phrase(self, voice: Voice) -> Text:
        return self.worded(voice, later("kill it outright"), later("kill {whom}"), later("die"))

    def benefit(self, judge: Judge) -> float:
        return -25


class Revive(Measured, frozen=True, kw_only=True, tag="revive"):
    """Brings a fallen unit back with that much health, where it fell or as near as there is room."""

    posthumous = True

    to: Annotated[WhoWord | BattleSelector, Meta(description="Whom, such as `self` or some of the `fallen`.")] = (
        "fallen"
    )

    def apply(self, context: BattleContext) -> int:
        found = [(it, amounts.value(self.amount, context, it)) for it in self.find(context) if it.fall]
        context.them = [it for it, amount in found if amount > 0 and placing.revive(context.world, it, amount)]
        return len(context.them)

    def phrase(self, voice: Voice) -> Text:
        what = amounts.measure(self.amount, voice, tr("health"))
        bare, named, own = later("revive it with {what}"), later("revive {whom} with {what}"), later("rise with {what}")
        return self.worded(voice, bare, named, own, what=what)

    def benefit(self, judge: Judge) -> float:
        return 8 + judge.amount(self.amount)
