"""The verbs that change hearts and energy."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import Text, plain
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr
from shrinehold.duel import hearts as rows
from shrinehold.duel.definitions.names import any_hearts, hearts_of, kind_of_hearts
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import MAX_HEARTS, FullHeart, Heart
from shrinehold.duel.definitions.verbs.bases import Casting, Counted, HowMuch, OnEntities
from shrinehold.duel.play import vitals
from shrinehold.duel.state import Entity
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge


class Hit(Counted, frozen=True, kw_only=True, tag="hit"):
    """Deals damage. It is no strike, so no shield blocks it and nobody strikes back."""

    power: HowMuch = 1

    @property
    def written(self) -> HowMuch:
        return self.power

    def touch(self, context: Casting, it: Entity) -> int:
        world, doer, by = context.world, context.doer, context.cause
        return vitals.hurt(world, it, vitals.damage(world, doer, it, context.measure, by), doer=doer, by=by)

    def phrase(self, voice: Voice) -> Text:
        damage = self.measure(voice, tr("damage"), str(self.fixed))
        if self.is_own(voice):
            return self.own(phrase("take {damage}", damage=self.measure(voice, tr("damage"))), voice)
        if getattr(self.measured, "of", None) == "target" and self.recipients == "target":
            to_whom = phrase("damage to {whom}", whom=self.whom(voice))
            return phrase("deal {damage}", damage=self.measure(voice._replace(target=tr("it")), to_whom))
        return phrase("deal {damage} to {whom}", damage=damage, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -judge.amount(self.measured)


class OnHearts(Counted, frozen=True, kw_only=True):
    hearts: HowMuch = 1

    @property
    def written(self) -> HowMuch:
        return self.hearts


class Heal(OnHearts, frozen=True, kw_only=True, tag="heal"):
    """Refills empty hearts, from the left."""

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.heal(context.world, it, context.measure, context.doer, context.cause)

    def phrase(self, voice: Voice) -> Text:
        hearts = self.measure(voice, tr("hearts"), any_hearts(self.fixed))
        if self.is_own(voice):
            return self.own(phrase("heal {hearts}", hearts=hearts), voice)
        return phrase("heal {hearts} of {whom}", hearts=hearts, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return 0.5 * min(4, judge.amount(self.measured))


class Grant(OnHearts, frozen=True, kw_only=True, tag="grant"):
    """Adds hearts on the right."""

    heart: Annotated[FullHeart, Meta(description="Their kind.")]

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.gain(context.world, it, self.heart, context.measure)

    def gift(self, voice: Voice) -> Text:
        return self.measure(voice, kind_of_hearts(self.heart), hearts_of(self.heart, self.fixed))

    def phrase(self, voice: Voice) -> Text:
        hearts = self.gift(voice)
        if self.is_own(voice) and self.recipients == DuelSelector(who="self", lacks=self.heart):
            return phrase("gain {hearts} if you have none", hearts=hearts)
        return self.give(voice, hearts)

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.measured)


class Curse(OnHearts, frozen=True, kw_only=True, tag="curse"):
    """Curses hearts, from the right."""

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.curse(context.world, it, context.measure)

    def phrase(self, voice: Voice) -> Text:
        hearts = self.measure(voice, tr("hearts"), any_hearts(self.fixed))
        if self.is_own(voice):
            return self.own(phrase("[curse] {hearts}", hearts=hearts), voice)
        if isinstance(self.measured, int) and plain(self.whom(voice)) == tr("it"):
            return phrase("[curse] {n} of its hearts", n=self.measured)
        return phrase("[curse] {hearts} of {whom}", hearts=hearts, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -0.5 * judge.amount(self.measured)


class Strip(OnHearts, frozen=True, kw_only=True, tag="strip"):
    """Takes hearts out of the row, from the right, so that they cannot be healed. It is no damage, but it can kill."""

    heart: Annotated[Heart | None, Meta(description="Only hearts of this kind.")] = None

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.strip(context.world, it, self.heart, context.measure)

    def phrase(self, voice: Voice) -> Text:
        fixed = hearts_of(self.heart, self.fixed) if self.heart else any_hearts(self.fixed)
        hearts = self.measure(voice, kind_of_hearts(self.heart) if self.heart else tr("hearts"), fixed)
        if self.heart and self.measured == MAX_HEARTS and self.recipients == "self":
            kind = kind_of_hearts(self.heart)
            if voice.doer:
                return phrase("{doer} loses all {hearts}", doer=voice.doer, hearts=kind)
            return phrase("lose all its {hearts}", hearts=kind)
        if self.is_own(voice):
            return self.own(phrase("lose {hearts} for good", hearts=hearts), voice)
        return phrase("take {hearts} from {whom} for good", hearts=hearts, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -(0.4 if self.heart else 1) * min(4, judge.amount(self.measured))


class Recast(OnHearts, frozen=True, kw_only=True, tag="recast"):
    """Turns hearts into another kind, from the right, and leaves them in their places."""

    heart: Annotated[Heart | None, Meta(description="Only hearts of this kind. Without it, any full ones.")] = None
    into: Annotated[
        Literal["red", "nature", "energy", "stone"], Meta(description="What they become. For cursed ones, `curse`.")
    ]

    def touch(self, context: Casting, it: Entity) -> int:
        before, row = it.hearts, rows.recast(it.hearts, self.heart, self.into, context.measure)
        if rows.full(row) > rows.full(before) and context.world.doomed(it):
            return 0
        vitals.set_hearts(context.world, it, row, "change")
        return row.count(self.into) - before.count(self.into)

    def phrase(self, voice: Voice) -> Text:
        fixed = hearts_of(self.heart, self.fixed) if self.heart else any_hearts(self.fixed)
        hearts = self.measure(voice, kind_of_hearts(self.heart) if self.heart else tr("hearts"), fixed)
        into = hearts_of(self.into) if self.measured == 1 else kind_of_hearts(self.into)
        if self.is_own(voice):
            return self.own(phrase("turn {hearts} into {kind}", hearts=hearts, kind=into), voice)
        return phrase("turn {hearts} of {whom} into {kind}", hearts=hearts, whom=self.whom(voice), kind=into)

    def benefit(self, judge: Judge) -> float:
        return (1 if self.heart == "empty" else 0.2) * min(4, judge.amount(self.measured))


class Reverse(OnEntities, frozen=True, kw_only=True, tag="reverse"):
    """Turns a row of hearts round, so that the left-most is the next to go."""

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.set_hearts(context.world, it, it.hearts[::-1], "change")

    def phrase(self, voice: Voice) -> Text:
        if self.is_own(voice):
            return self.own(phrase("reverse its row of hearts"), voice)
        return phrase("reverse the hearts of {whom}", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return 0


class OnEnergy(Counted, frozen=True, kw_only=True):
    energy: HowMuch = 1

    @property
    def written(self) -> HowMuch:
        return self.energy


class Energise(OnEnergy, frozen=True, kw_only=True, tag="energise"):
    """Gives energy at once, up to the maximum."""

    def touch(self, context: Casting, it: Entity) -> int:
        return vitals.energise(context.world, it, context.measure)

    def gift(self, voice: Voice) -> Text:
        return self.measure(voice, tr("energy"))

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, self.gift(voice))

    def benefit(self, judge: Judge) -> float:
        return 0.35 * min(4, judge.amount(self.measured))


class Drain(OnEnergy, frozen=True, kw_only=True, tag="drain"):
    """Takes energy away."""

    def touch(self, context: Casting, it: Entity) -> int:
        return -vitals.energise(context.world, it, -context.measure)

    def phrase(self, voice: Voice) -> Text:
        return phrase("drain {energy} from {whom}", energy=self.measure(voice, tr("energy")), whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -0.35 * min(4, judge.amount(self.measured))
