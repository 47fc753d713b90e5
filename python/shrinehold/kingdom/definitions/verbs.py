"""What events and triggers do in a kingdom. A verb is one class.

Each imports the rules that it calls when it is first done, so that checking a mod does not wait for the game to load.
"""

from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias

from msgspec import Meta

from shrinehold.battle.definitions.units import ClassId
from shrinehold.content.definition import Text, refers_to
from shrinehold.content.wording import joined, phrase, plural
from shrinehold.kingdom.definitions.ids import BuildingId, LandId, MonsterId, UnlockId
from shrinehold.kingdom.definitions.resources import MOST_STORED, ResourceId, in_order, so_much
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, select, value
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Targeted
from shrinehold.rules.text import Voice
from shrinehold.rules.verbs import Apply, Remove
from shrinehold.rules.worth import Judge

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing
    from shrinehold.kingdom.world import KingdomWorld

At: TypeAlias = "Context[KingdomWorld]"
Whom = WhoWord | KingdomSelector
Goods = Annotated[
    dict[ResourceId, Annotated[int, Meta(ge=0, le=MOST_STORED)] | Worked[KingdomSelector]], Meta(description="What.")
]
Percent = Annotated[int, Meta(ge=-100, le=100)] | Worked[KingdomSelector]
A_RAID = 20  # What bots take one to cost.


class Verb(Targeted[KingdomSelector], frozen=True, kw_only=True):
    # The sorts of thing that it can be done to. It passes over any other.
    sorts: ClassVar[tuple[str, ...]] = ()

    def touch(self, context: At, it: "Thing") -> int:
        return self.affect(context, it) if it.sort in self.sorts else 0

    def affect(self, context: At, it: "Thing") -> int:
        raise NotImplementedError


class RealmVerb(Targeted[KingdomSelector], frozen=True, kw_only=True):
    """It is done to the realm that each of its recipients belongs to."""

    to: Annotated[Whom, Meta(description="To whose realm: a word or a selector.")] = "realm"

    def touch(self, context: At, it: "Thing") -> int:
        realm = context.world.side(it)
        return self.affect(context, realm, it) if realm >= 0 else 0

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        raise NotImplementedError

    def words(self, voice: Voice) -> Text:
        raise NotImplementedError

    def phrase(self, voice: Voice) -> Text:
        if self.to == "realm":
            return self.words(voice)
        return phrase("for {whom}, {doing}", whom=self.whom(voice), doing=self.words(voice))


class GoodsVerb(RealmVerb, frozen=True, kw_only=True):
    goods: Goods

    def worked_out(self, context: At, it: "Thing") -> dict[str, int]:
        return {id: max(0, value(amount, context, it)) for id, amount in self.goods.items()}

    def spelled(self, voice: Voice) -> Text:
        def one(id: str) -> Text:
            amount = self.goods[id]
            fixed = so_much(voice.content, id, amount) if isinstance(amount, int) else None
            return amounts.measure(amount, voice, voice.stat(id), fixed)

        return joined([one(id) for id in in_order(self.goods) if self.goods[id]], ", ") or phrase("nothing")

    def total(self, judge: Judge) -> float:
        return sum(map(judge.amount, self.goods.values()))


class Gain(GoodsVerb, frozen=True, kw_only=True, tag="gain"):
    """Adds to the stores."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return context.world.gain(realm, self.worked_out(context, it))

    def words(self, voice: Voice) -> Text:
        return phrase("gain {goods}", goods=self.spelled(voice))

    def benefit(self, judge: Judge) -> float:
        return self.total(judge)


class Lose(GoodsVerb, frozen=True, kw_only=True, tag="lose"):
    """Takes from the stores, as far as they go. A `gain` of `last` after it makes it a theft."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return context.world.pay(realm, self.worked_out(context, it))

    def words(self, voice: Voice) -> Text:
        return phrase("lose up to {goods}", goods=self.spelled(voice))

    def benefit(self, judge: Judge) -> float:
        return -self.total(judge)


class Mood(RealmVerb, frozen=True, kw_only=True, tag="mood"):
    """Changes happiness at once."""

    happiness: Annotated[Percent, Meta(description="By how much.")]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return abs(context.world.cheer(realm, value(self.happiness, context, it)))

    def words(self, voice: Voice) -> Text:
        if isinstance(self.happiness, int):
            return phrase("{change:+} [happiness]", change=self.happiness)
        return phrase("gain {goods}", goods=amounts.measure(self.happiness, voice, phrase("[happiness]")))

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.happiness) / 4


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


class Rally(RealmVerb, frozen=True, kw_only=True, tag="rally"):
    """The player's army may attack and defend again in this round."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.realm import army

        return army.rally(context.world, realm)

    def words(self, voice: Voice) -> Text:
        return phrase("the army may march again")

    def benefit(self, judge: Judge) -> float:
        return 10


class Schedule(RealmVerb, frozen=True, kw_only=True, tag="event"):
    """An event befalls the player in a later round, if its `if` then holds. With `weight: 0` it comes only so."""

    event: Annotated[str, refers_to("events"), Meta(description="Which.")]
    after: Annotated[int, Meta(description="In how many rounds.", ge=1, le=100)] = 1
    about: Annotated[
        Whom | None, Meta(description="Its `target`. Without it, the one that the event's own `about` finds.")
    ] = None

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.play import incidents

        about = select(self.about, context, context.doer) if self.about else ()
        return incidents.schedule(context.world, realm, self.event, self.after, about[0] if about else None)

    def words(self, voice: Voice) -> Text:
        return plural(
            "{event} follows in {n} round", "{event} follows in {n} rounds", self.after, event=voice.title(self.event)
        )

    def benefit(self, judge: Judge) -> float:
        return 0


class GrantUnlock(RealmVerb, frozen=True, kw_only=True, tag="unlock"):
    """Gives an unlock for nothing, whatever it needs."""

    unlock: Annotated[UnlockId, Meta(description="Which.")]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.realm import unlocking

        return unlocking.grant(context.world, realm, self.unlock)

    def words(self, voice: Voice) -> Text:
        return phrase("unlock {name}", name=voice.title(self.unlock))

    def benefit(self, judge: Judge) -> float:
        return 15


class FreeBuilding(Verb, frozen=True, kw_only=True, tag="build"):
    """Puts a building on a tile for nothing, whatever it `needs`, if it has room there and is within its limits."""

    sorts = ("tile",)

    building: Annotated[BuildingId, Meta(description="Which.")]

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import construction

        return construction.bestow(context.world, it.number, self.building)

    def phrase(self, voice: Voice) -> Text:
        return phrase("build {building} on {whom}", building=voice.title(self.building), whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return 15


class Transform(Verb, frozen=True, kw_only=True, tag="transform"):
    """Turns a building into another, unless its tile has that one or a limit forbids it."""

    sorts = ("building",)

    into: Annotated[BuildingId, Meta(description="Which.")]

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import construction

        return construction.bestow(context.world, it.number, self.into, instead_of=it.kind)

    def phrase(self, voice: Voice) -> Text:
        return phrase("turn {whom} into {building}", whom=self.whom(voice), building=voice.title(self.into))

    def benefit(self, judge: Judge) -> float:
        return 3


class Destroy(Verb, frozen=True, kw_only=True, tag="destroy"):
    """Pulls a building down or kills a unit. Done to a tile, it pulls down all that stands there."""

    sorts = ("tile", "building", "unit")

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import army, construction

        world = context.world
        doomed = world.near("building", it.number, 0) if it.sort == "tile" else [it]
        doomed = [each for each in doomed if world.may(each, "die")]
        for each in doomed:
            if unit := world.unit_of(each):
                army.leave(world, each.realm, unit, "dead")
            else:
                construction.demolish(world, each.number, each.kind, wrecked=True)
        return len(doomed)

    def phrase(self, voice: Voice) -> Text:
        return phrase("destroy {whom}", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -18


class Convert(Verb, frozen=True, kw_only=True, tag="convert"):
    """A tile joins the realm of `self` without a fight, or goes wild. A capital never does."""

    sorts = ("tile",)

    wild: Annotated[bool, Meta(description="It goes to the monsters instead.")] = False

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.war import conquest

        return conquest.annex(context.world, None if self.wild else context.world.side(context.doer), it.number)

    def phrase(self, voice: Voice) -> Text:
        whom = self.whom(voice)
        return phrase("lose {whom} to the wild", whom=whom) if self.wild else phrase("annex {whom}", whom=whom)

    def worth(self, judge: Judge) -> float:
        return super().worth(judge) if self.wild else 20 * sum(judge.reach(self.recipients))

    def benefit(self, judge: Judge) -> float:
        return -20


class Terraform(Verb, frozen=True, kw_only=True, tag="terraform"):
    """Turns a tile into another land. What stands on it stays."""

    sorts = ("tile",)

    land: Annotated[LandId, Meta(description="Which.")]

    def apply(self, context: At) -> int:
        """All at once, as the map is made anew."""
        world = context.world
        context.them = [each for each in self.find(context) if each.sort == "tile"]
        lands = {each.number: self.land for each in context.them if self.land not in world.ids(each)}
        if lands:
            world.set_lands(lands)
        return len(lands)

    def phrase(self, voice: Voice) -> Text:
        return phrase("turn {whom} into {land}", whom=self.whom(voice), land=voice.title(self.land))

    def benefit(self, judge: Judge) -> float:
        return 2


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
    """Teaches a unit a skill for nothing, if it can learn it. That counts in its battles."""

    skill: Annotated[str, refers_to("skills"), Meta(description="Which.")]

    @property
    def ware(self) -> str:
        return self.skill


class Win(RealmVerb, frozen=True, kw_only=True, tag="win"):
    """The realm wins the campaign. If that is a rival, the player loses."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.war import conquest

        return conquest.triumph(context.world, realm)

    def words(self, voice: Voice) -> Text:
        return phrase("win the campaign")

    def benefit(self, judge: Judge) -> float:
        return 1000


KingdomEffect = (
    Gain
    | Lose
    | Mood
    | Mend
    | Volunteer
    | Befriend
    | Provoke
    | Stall
    | CallOff
    | Rally
    | Schedule
    | GrantUnlock
    | FreeBuilding
    | Transform
    | Destroy
    | Convert
    | Terraform
    | Equip
    | Teach
    | Win
    | Apply[KingdomSelector]
    | Remove[KingdomSelector]
)
Effects = Annotated[tuple[KingdomEffect, ...], Meta(description="What happens, in order.", max_length=6)]
