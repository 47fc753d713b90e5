"""The effects that act on entities. Each is one class, with its fields, its words and its behaviour."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.duel.definitions.aims import Steps
from shrinehold.duel.definitions.names import any_hearts, hearts_of
from shrinehold.duel.definitions.stage import Amount, Counted, DuelStage, OnEntities, Voice
from shrinehold.duel.definitions.terms import FullHeart


class HitHearts(Counted, frozen=True, kw_only=True, tag="hit"):
    """Deals damage. It is no strike, so no shield blocks it and nobody strikes back."""

    power: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.hit(self.power * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return phrase("deal {damage} to {whom}", damage=self.each(str(self.power)), whom=self.whom(voice))


class HealHearts(Counted, frozen=True, kw_only=True, tag="heal"):
    """Refills empty hearts, from the left."""

    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.heal(self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        hearts = self.each(any_hearts(self.hearts))
        if self.is_own(voice):
            return self.own(phrase("heal {hearts}", hearts=hearts))
        return phrase("heal {hearts} of {whom}", hearts=hearts, whom=self.whom(voice))


class Grant(Counted, frozen=True, kw_only=True, tag="grant"):
    """Adds hearts on the right."""

    heart: Annotated[FullHeart, Meta(description="Their kind.")]
    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.grant(self.heart, self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, self.each(hearts_of(self.heart, self.hearts)))


class Curse(Counted, frozen=True, kw_only=True, tag="curse"):
    """Curses hearts, from the right."""

    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.curse(self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        hearts = self.each(any_hearts(self.hearts))
        if self.is_own(voice):
            return self.own(phrase("[curse] {hearts}", hearts=hearts))
        return phrase("[curse] {hearts} of {whom}", hearts=hearts, whom=self.whom(voice))


class Energise(Counted, frozen=True, kw_only=True, tag="energise"):
    """Gives energy at once, up to the maximum."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.energise(self.energy * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, self.each(phrase("{n} energy", n=self.energy)))


class Drain(Counted, frozen=True, kw_only=True, tag="drain"):
    """Takes energy away."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.energise(-self.energy * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        energy = self.each(phrase("{n} energy", n=self.energy))
        return phrase("drain {energy} from {whom}", energy=energy, whom=self.whom(voice))


class Invigorate(OnEntities, frozen=True, kw_only=True, tag="invigorate"):
    """Raises for good both the energy regained each turn and the maximum."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.invigorate(self.energy)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, phrase("+{n} energy a turn", n=self.energy))


class Sharpen(Counted, frozen=True, kw_only=True, tag="sharpen"):
    """Raises the damage of strikes, with whatever weapon."""

    attack: Amount = 1
    lasting: Annotated[bool, Meta(description="For good, and not only until the turn ends.")] = False

    def touch(self, stage: DuelStage) -> None:
        stage.sharpen(self.attack * self.times(stage), self.lasting)

    def phrase(self, voice: Voice) -> Text:
        attack = self.each(phrase("+{n} attack", n=self.attack))
        return self.give(voice, attack if self.lasting else phrase("{attack} this turn", attack=attack))


class Web(OnEntities, frozen=True, kw_only=True, tag="web"):
    """Keeps them from moving until the caster's next turn."""

    def touch(self, stage: DuelStage) -> None:
        stage.web()

    def phrase(self, voice: Voice) -> Text:
        return phrase("[web] {whom}", whom=self.whom(voice))


class Fly(OnEntities, frozen=True, kw_only=True, tag="fly"):
    """Gives Flight for good."""

    def touch(self, stage: DuelStage) -> None:
        stage.fly()

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, phrase("[Flight]"))


class PushAway(OnEntities, frozen=True, kw_only=True, tag="push"):
    """Pushes them away from the doer, through each tile on the way, until something stops them."""

    cells: Annotated[Steps, Meta(description="How far.")] = 1

    def touch(self, stage: DuelStage) -> None:
        stage.push(self.cells)

    def phrase(self, voice: Voice) -> Text:
        return plural("push {whom} back {n} cell", "push {whom} back {n} cells", self.cells, whom=self.whom(voice))


class TurnAway(OnEntities, frozen=True, kw_only=True, tag="turn_away"):
    """Turns their backs to the doer."""

    def touch(self, stage: DuelStage) -> None:
        stage.turn_away()

    def phrase(self, voice: Voice) -> Text:
        return phrase("turn {whom} away", whom=self.whom(voice))
