"""Verbs for a rival's dealings with the player. They pass over the player's own realm."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.kingdom.definitions.verbs.bases import A_RAID, At, Verb
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing


class Dealing(Verb, frozen=True, kw_only=True):
    sorts = ("realm",)

    def affect(self, context: At, it: "Thing") -> int:
        return self.deal(context, it.number) if context.world.state.realms[it.number].rival else 0

    def deal(self, context: At, rival: int) -> int:
        raise NotImplementedError

    def worth(self, judge: Judge) -> float:
        """It is the player's, though the effect is done to a rival."""
        return self.benefit(judge)


class MakeTruce(Dealing, frozen=True, kw_only=True, tag="truce"):
    """The rival and the player do not attack each other, and its raids are called off."""

    rounds: Annotated[int, Meta(description="For how long.", ge=1, le=100)]

    def deal(self, context: At, rival: int) -> int:
        from shrinehold.kingdom.war import diplomacy

        diplomacy.make_truce(context.world, rival, self.rounds)
        return self.rounds

    def phrase(self, voice: Voice) -> Text:
        whom = self.whom(voice)
        return plural(
            "a [truce] with {whom} for {n} round", "a [truce] with {whom} for {n} rounds", self.rounds, whom=whom
        )

    def benefit(self, judge: Judge) -> float:
        return 2 * self.rounds


class Regard(Dealing, frozen=True, kw_only=True, tag="regard"):
    """Changes what the rival thinks of the player."""

    change: Annotated[int, Meta(description="By how much.", ge=-200, le=200)]

    def deal(self, context: At, rival: int) -> int:
        from shrinehold.kingdom.war import diplomacy

        return abs(diplomacy.sway(context.world, rival, self.change))

    def phrase(self, voice: Voice) -> Text:
        return phrase("{change:+} [regard] from {whom}", change=self.change, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return self.change / 5


class March(Dealing, frozen=True, kw_only=True, tag="march"):
    """The rival announces a raid at once, whatever its odds or its truce, if it can reach the player's land."""

    def deal(self, context: At, rival: int) -> int:
        from shrinehold.kingdom.war import marches

        return marches.send(context.world, rival, provoked=True)

    def phrase(self, voice: Voice) -> Text:
        return phrase("{realm} announces a [march] on your capital, or else a [raid]", realm=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -A_RAID
