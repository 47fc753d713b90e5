"""Verbs for units and raids."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Text, refers_to
from shrinehold.content.wording import phrase, plural
from shrinehold.kingdom.definitions.ids import MonsterId
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.kingdom.definitions.verbs.bases import A_RAID, At, Percent, RealmVerb, Verb, Whom
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, value
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing


class Mend(Verb, frozen=True, kw_only=True, tag="mend"):
    """Heals or wounds units. None falls by it."""

    sorts = ("unit",)

    to: Annotated[Whom, Meta(description="Which units: a word or a selector.")] = "units"
    percent: Annotated[Percent, Meta(description="Of its health. Below 0 it wounds.")]

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import army

        return army.mend(context.world, it, value(self.percent, context, it))

    def phrase(self, voice: Voice) -> Text:
        if not isinstance(self.percent, int):
            percent = amounts.words(self.percent, voice)
            return phrase("heal {whom} by a percentage equal to {amount}", whom=self.whom(voice), amount=percent)
        if self.to == "units" and self.percent < 0:
            return phrase("every unit takes [wounds] of {percent}% of its health", percent=-self.percent)
        if self.to == "units":
            return phrase("every unit heals {percent}% of its health", percent=self.percent)
        if self.percent < 0:
            return phrase("[wound|wounds] {whom} by {percent}%", whom=self.whom(voice), percent=-self.percent)
        return phrase("heal {whom} by {percent}%", whom=self.whom(voice), percent=self.percent)

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.percent) / 40


class Recruiting(RealmVerb, frozen=True, kw_only=True):
    """Afterwards `them` is whoever joined."""

    def newcomer(self, context: At, it: "Thing") -> tuple[str, int]:
        """Its kind, and what it is worth at most."""
        raise NotImplementedError

    def apply(self, context: At) -> int:
        world, first = context.world, context.world.state.enlisted
        done = super().apply(context)
        context.them = [each for each in world.all_of("unit") if each.number >= first]
        return done

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.realm import army

        return army.welcome(context.world, realm, *self.newcomer(context, it))

    def benefit(self, judge: Judge) -> float:
        return 15


class Volunteer(Recruiting, frozen=True, kw_only=True, tag="volunteer"):
    """A trained unit joins, if there are free Quarters."""

    unit_class: Annotated[ClassId, Meta(description="Its class.")]
    strength: Annotated[
        Annotated[int, Meta(ge=1, le=200)] | Worked[KingdomSelector],
        Meta(description="What it is worth at most, with all that it has."),
    ] = 40

    def newcomer(self, context: At, it: "Thing") -> tuple[str, int]:
        return self.unit_class, min(200, value(self.strength, context, it))

    def words(self, voice: Voice) -> Text:
        return phrase("a trained {unit} joins, if you have free [quarters]", unit=voice.title(self.unit_class))


class Befriend(Recruiting, frozen=True, kw_only=True, tag="befriend"):
    """A monster joins as if tamed, if there are free Quarters."""

    monster: Annotated[MonsterId, Meta(description="Which.")]

    def newcomer(self, context: At, it: "Thing") -> tuple[str, int]:
        return self.monster, 0

    def words(self, voice: Voice) -> Text:
        return phrase("a tame {unit} joins, if you have free [quarters]", unit=voice.title(self.monster))


class Gift(Verb, frozen=True, kw_only=True):
    sorts = ("unit",)

    @property
    def ware(self) -> str:
        raise NotImplementedError

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import training

        return training.bestow(context.world, it, self.ware)

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, voice.title(self.ware))

    def benefit(self, judge: Judge) -> float:
        return 5


class Equip(Gift, frozen=True, kw_only=True, tag="equip"):
    """Gives a unit equipment for nothing, if it can use it. That counts in its battles."""

    equipment: Annotated[str, refers_to("equipment"), Meta(description="Which.")]

    @property
    def ware(self) -> str:
        return self.equipment


class Teach(Gift, frozen=True, kw_only=True, tag="teach"):
    """Teaches a unit a skill for its battles, if one of its classes lists that skill or `any_class` is set."""

    skill: Annotated[str, refers_to("skills"), Meta(description="Which.")]
    any_class: Annotated[bool, Meta(description="Any unit learns it, a monster too.")] = False

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import training

        return training.instil(context.world, it, self.skill) if self.any_class else super().affect(context, it)

    @property
    def ware(self) -> str:
        return self.skill


class Rally(RealmVerb, frozen=True, kw_only=True, tag="rally"):
    """The player's army may attack and defend again in this round."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.realm import army

        return army.rally(context.world, realm)

    def words(self, voice: Voice) -> Text:
        return phrase("the army may march again")

    def benefit(self, judge: Judge) -> float:
        return 10


class Provoke(RealmVerb, frozen=True, kw_only=True, tag="provoke"):
    """A raid is announced. Only the player is raided."""

    raid: Annotated[str, refers_to("raids"), Meta(description="Which.")]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.war import raids

        return raids.provoke(context.world, realm, self.raid)

    def words(self, voice: Voice) -> Text:
        return phrase("a [raid] is announced: {raiders}", raiders=voice.title(self.raid))

    def benefit(self, judge: Judge) -> float:
        return -A_RAID


class Stall(RealmVerb, frozen=True, kw_only=True, tag="stall"):
    """Every raid that has been announced comes later. Done to a tile, only those on that tile do."""

    rounds: Annotated[int, Meta(description="How much later.", ge=1, le=10)] = 1

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.war import raids

        return raids.delay(context.world, context.world.raids_on(it), self.rounds)

    def words(self, voice: Voice) -> Text:
        return plural(
            "each announced [raid] comes {n} round later", "each announced [raid] comes {n} rounds later", self.rounds
        )

    def benefit(self, judge: Judge) -> float:
        return 2 * self.rounds


class CallOff(RealmVerb, frozen=True, kw_only=True, tag="call_off"):
    """Every raid that has been announced is called off. Done to a tile, only those on that tile are."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.war import conquest

        return conquest.call_off(context.world, context.world.raids_on(it))

    def words(self, voice: Voice) -> Text:
        return phrase("each announced [raid] is called off")

    def benefit(self, judge: Judge) -> float:
        return A_RAID / 2
