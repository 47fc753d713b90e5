"""The effects that act on entities. Each is one class, with its fields, its words and its behaviour."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.duel.aims import Steps
from shrinehold.content.duel.stage import Amount, Counted, DuelStage, OnEntities, Voice
from shrinehold.content.duel.terms import FullHeart, some
from shrinehold.content.wording import count, key, say


class HitHearts(Counted, frozen=True, kw_only=True, tag="hit"):
    """Deals damage. It is no strike, so no shield blocks it and nobody strikes back."""

    power: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.hit(self.power * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return say(f"deal {self.power}", self.each(), " to ", self.whom(voice))


class HealHearts(Counted, frozen=True, kw_only=True, tag="heal"):
    """Refills empty hearts, from the left."""

    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.heal(self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return say("heal ", count(self.hearts, "heart"), self.each(), self.of(voice))


class Grant(Counted, frozen=True, kw_only=True, tag="grant"):
    """Adds hearts on the right."""

    heart: Annotated[FullHeart, Meta(description="Their kind.")]
    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.grant(self.heart, self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, say(some(self.hearts, f"{self.heart} heart"), self.each()))


class Curse(Counted, frozen=True, kw_only=True, tag="curse"):
    """Curses hearts, from the right."""

    hearts: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.curse(self.hearts * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return say(key("curse"), " ", count(self.hearts, "heart"), self.each(), self.of(voice))


class Energise(Counted, frozen=True, kw_only=True, tag="energise"):
    """Gives energy at once, up to the maximum."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.energise(self.energy * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, say(f"{self.energy} energy", self.each()))


class Drain(Counted, frozen=True, kw_only=True, tag="drain"):
    """Takes energy away."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.energise(-self.energy * self.times(stage))

    def phrase(self, voice: Voice) -> Text:
        return say(f"drain {self.energy} energy", self.each(), " from ", self.whom(voice))


class Invigorate(OnEntities, frozen=True, kw_only=True, tag="invigorate"):
    """Raises for good both the energy regained each turn and the maximum."""

    energy: Amount = 1

    def touch(self, stage: DuelStage) -> None:
        stage.invigorate(self.energy)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, f"+{self.energy} energy a turn")


class Sharpen(Counted, frozen=True, kw_only=True, tag="sharpen"):
    """Raises the damage of strikes, with whatever weapon."""

    attack: Amount = 1
    lasting: Annotated[bool, Meta(description="For good, and not only until the turn ends.")] = False

    def touch(self, stage: DuelStage) -> None:
        stage.sharpen(self.attack * self.times(stage), self.lasting)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, say(f"+{self.attack} attack", self.each(), "" if self.lasting else " this turn"))


class Web(OnEntities, frozen=True, kw_only=True, tag="web"):
    """Keeps them from moving until the caster's next turn."""

    def touch(self, stage: DuelStage) -> None:
        stage.web()

    def phrase(self, voice: Voice) -> Text:
        return say(key("web"), " ", self.whom(voice))


class Fly(OnEntities, frozen=True, kw_only=True, tag="fly"):
    """Gives Flight for good."""

    def touch(self, stage: DuelStage) -> None:
        stage.fly()

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, key("Flight"))


class PushAway(OnEntities, frozen=True, kw_only=True, tag="push"):
    """Pushes them away from the doer, through each tile on the way, until something stops them."""

    cells: Annotated[Steps, Meta(description="How far.")] = 1

    def touch(self, stage: DuelStage) -> None:
        stage.push(self.cells)

    def phrase(self, voice: Voice) -> Text:
        return say("push ", self.whom(voice), " back ", count(self.cells, "cell"))


class TurnAway(OnEntities, frozen=True, kw_only=True, tag="turn_away"):
    """Turns their backs to the doer."""

    def touch(self, stage: DuelStage) -> None:
        stage.turn_away()

    def phrase(self, voice: Voice) -> Text:
        return say("turn ", self.whom(voice), " away")
