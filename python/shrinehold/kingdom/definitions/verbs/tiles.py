"""Verbs for tiles and what stands on them."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural, say
from shrinehold.kingdom.definitions.ids import BuildingId, LandId
from shrinehold.kingdom.definitions.verbs.bases import At, RealmVerb, Verb
from shrinehold.rules.text import Voice, article
from shrinehold.rules.worth import Judge

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing


class FreeBuilding(Verb, frozen=True, kw_only=True, tag="build"):
    """Puts a building on a tile for nothing, whatever it `needs`, if it has room there and is within its limits."""

    sorts = ("tile",)

    building: Annotated[BuildingId, Meta(description="Which.")]

    def affect(self, context: At, it: "Thing") -> int:
        from shrinehold.kingdom.realm import construction

        return construction.bestow(context.world, it.number, self.building)

    def phrase(self, voice: Voice) -> Text:
        return phrase(
            "build {building} on {whom}", building=article(say(voice.title(self.building))), whom=self.whom(voice)
        )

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


class Reveal(RealmVerb, frozen=True, kw_only=True, tag="reveal"):
    """The player explores the land around `self`, which for a realm is its capital. Rivals know all of it already."""

    steps: Annotated[int, Meta(description="How far. On a globe, each counts for more.", ge=1, le=20)]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        world = context.world
        if world.state.realms[realm].rival or (centre := world.place(context.doer)) is None:
            return 0
        reach = self.steps * world.charter.stride
        return world.explore(hex for hex in world.map.land if world.map.distance(centre, hex) <= reach)

    def words(self, voice: Voice) -> Text:
        return plural("explore all land within {n} step", "explore all land within {n} steps", self.steps)

    def benefit(self, judge: Judge) -> float:
        return self.steps
