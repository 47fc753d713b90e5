"""Verbs that change the field."""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from shrinehold.battle.combat import grounds
from shrinehold.battle.combat.blows import Casting
from shrinehold.battle.definitions.selector import BattleContext, BattleSelector, GroundId
from shrinehold.battle.events import Claimed
from shrinehold.battle.fields.masks import hexes_in
from shrinehold.battle.state import NEUTRAL
from shrinehold.battle.verbs.base import At, hexes_at, place_words
from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase
from shrinehold.core.hexes import Hex
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import DEEPEST, Judge


class HexVerb(Effect[BattleSelector], frozen=True, kw_only=True):
    at: At = None

    def hexes(self, context: BattleContext) -> list[Hex]:
        """Without `at`, all of a skill's area."""
        if self.at is None and isinstance(context, Casting):
            return list(hexes_in(context.ability.source.area(context.stand, context.place)))
        return list(dict.fromkeys(hexes_at(self.at, context)))


class SetGround(HexVerb, frozen=True, kw_only=True, tag="set_ground"):
    """Changes the ground. One that is shut is laid under no unit and no banner, and no overlay lies on one."""

    ground: Annotated[
        GroundId | None, Meta(description="Which. Without it, the hex gets back the ground that it began with.")
    ] = None
    time: Annotated[
        Annotated[int, Meta(ge=1, le=10_000)] | None,
        Meta(description="For how long. A usual wait is 100. Without it, for good."),
    ] = None

    def apply(self, context: BattleContext) -> int:
        return grounds.lay(context.world, context.doer, self.hexes(context), self.ground, self.time)

    def phrase(self, voice: Voice) -> Text:
        there = place_words(self.at, voice)
        if not self.ground:
            return phrase("restore the ground {there}", there=there)
        text = phrase("lay {ground} {there}", ground=voice.term("grounds", self.ground), there=there)
        return phrase("{lay} for {time} time", lay=text, time=self.time) if self.time else text

    def worth(self, judge: Judge) -> float:
        """Its user puts it where it does the most good."""
        powers = judge.book.hosts.get(f"grounds/{self.ground}")
        return abs(replace(judge, depth=judge.depth + 1).powers(powers, 0.1)) if powers and judge.depth < DEEPEST else 0


class Claim(HexVerb, frozen=True, kw_only=True, tag="claim"):
    """Marks hexes as those of the user's side, until the other claims them. Selectors ask with `claimed`."""

    def apply(self, context: BattleContext) -> int:
        world, side = context.world, context.doer.side
        hexes = [hex for hex in self.hexes(context) if (hex, side) not in world.state.claims and side != NEUTRAL]
        if hexes:
            kept = [each for each in world.state.claims if each[0] not in hexes]
            world.state.claims = tuple(sorted([*kept, *((hex, side) for hex in hexes)]))
            world.events.append(Claimed(context.doer.id, tuple(hexes), side))
        return len(hexes)

    def phrase(self, voice: Voice) -> Text:
        return phrase("claim the ground {there}", there=place_words(self.at, voice))

    def worth(self, judge: Judge) -> float:
        return 0.3
