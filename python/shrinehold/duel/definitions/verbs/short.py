"""Short ways to say `apply` with one of the game's own statuses. Nowhere else do the rules name one."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.verbs.bases import Casting, Counted, HowMuch, OnEntities
from shrinehold.duel.state import Entity
from shrinehold.rules import auras
from shrinehold.rules.amounts import Amount
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

Rounds = Annotated[int, Meta(description="1 lasts until the caster's next turn; 2 a round longer.", ge=1, le=5)]


class Giving(OnEntities, frozen=True, kw_only=True):
    status: ClassVar[str]

    @property
    def measured(self) -> "Amount[Any]":
        return 1

    def touch(self, context: Casting, it: Entity) -> int:
        return context.world.give(it, self.status, context.measure, None, context.doer)

    def benefit(self, judge: Judge) -> float:
        return judge.status(self.status, judge.amount(self.measured), None)


class Invigorate(Giving, frozen=True, kw_only=True, tag="invigorate"):
    """Gives `vigour`, which raises for good both the energy regained each turn and the maximum."""

    status = "vigour"

    energy: HowMuch = 1

    @property
    def measured(self) -> "Amount[Any]":
        return self.energy

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, auras.change("regain", self.energy, voice))


class Web(Giving, frozen=True, kw_only=True, tag="web"):
    """Gives `web`, which keeps them from moving until the caster's next turn."""

    status = "web"

    def phrase(self, voice: Voice) -> Text:
        return phrase("{web} {whom}", web=voice.term("duel_statuses", self.status, tr("web")), whom=self.whom(voice))


class Fly(Giving, frozen=True, kw_only=True, tag="fly"):
    """Gives `flight` for good."""

    status = "flight"

    def gift(self, voice: Voice) -> Text:
        return voice.status(self.status)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, self.gift(voice))


class Sharpen(Counted, frozen=True, kw_only=True, tag="sharpen"):
    """Gives `fury`, or with `lasting` `sharpness`. Both raise the damage of strikes, with whatever weapon."""

    attack: HowMuch = 1
    lasting: Annotated[bool, Meta(description="For good, and not only until the turn ends.")] = False

    @property
    def written(self) -> HowMuch:
        return self.attack

    @property
    def status(self) -> str:
        return "sharpness" if self.lasting else "fury"

    def touch(self, context: Casting, it: Entity) -> int:
        return context.world.give(it, self.status, context.measure, None, context.doer)

    def gift(self, voice: Voice) -> Text:
        attack = auras.change("attack", self.measured, voice)
        return attack if self.lasting else phrase("{attack} this turn", attack=attack)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, self.gift(voice))

    def benefit(self, judge: Judge) -> float:
        return judge.status(self.status, judge.amount(self.measured), None)


class Darkening(Effect[DuelSelector], frozen=True, kw_only=True):
    rounds: Rounds = 1

    def blind(self, context: Casting, seats: tuple[int, ...]) -> int:
        heroes = filter(None, map(context.world.entity, seats))
        return sum([context.world.give(hero, "blind", 1, self.rounds, context.doer) for hero in heroes])


class Blind(Darkening, frozen=True, kw_only=True, tag="blind"):
    """Gives the other hero `blind`: its player sees only the eight cells around it."""

    def apply(self, context: Casting) -> int:
        return self.blind(context, (1 - context.doer.seat,))

    def phrase(self, voice: Voice) -> Text:
        blind = voice.term("duel_statuses", "blind", tr("blind"))
        return plural("{blind} the rival for {n} round", "{blind} the rival for {n} rounds", self.rounds, blind=blind)

    def worth(self, judge: Judge) -> float:
        return 1.5 * self.rounds


class Fog(Darkening, frozen=True, kw_only=True, tag="fog"):
    """Blinds both players."""

    def apply(self, context: Casting) -> int:
        return self.blind(context, (0, 1))

    def phrase(self, voice: Voice) -> Text:
        return plural("[fog] falls for {n} round", "[fog] falls for {n} rounds", self.rounds)

    def worth(self, judge: Judge) -> float:
        return 0
