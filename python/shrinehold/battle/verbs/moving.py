"""Verbs that move units. None of them provokes a reaction to leaving."""

from typing import Annotated

from msgspec import Meta

from shrinehold.battle.combat import health, placing
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.battle.fields.masks import APART, BIT, HEXES
from shrinehold.battle.state import Unit
from shrinehold.battle.verbs.base import At, UnitVerb, hexes_at, place_words
from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, value
from shrinehold.rules.dialect import OriginWord
from shrinehold.rules.text import Voice, runs_on
from shrinehold.rules.worth import Judge


class Shoving(UnitVerb, frozen=True, kw_only=True):
    hostile = True

    cells: Annotated[Annotated[int, Meta(ge=1, le=6)] | Worked[BattleSelector], Meta(description="How many hexes.")] = 1
    centre: Annotated[OriginWord, Meta(description="What it is measured from, such as `aim` or `target`.")] = "self"

    def onward(self, centre: Hex, hex: Hex) -> Hex | None:
        """None is past the edge."""
        raise NotImplementedError

    def steps(self, context: BattleContext, it: Unit, centre: Hex) -> int:
        return value(self.cells, context, it)

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, user, centre = context.world, context.doer, context.origin(self.centre, it)
        if centre in (None, it.hex) or not _movable(context, it) or (steps := self.steps(context, it, centre)) < 1:
            return 0
        path, step, fell = [it.hex], None, False
        while len(path) <= steps and not fell and (step := self.onward(centre, path[-1])) is not None:
            fell = bool(world.field.pits & BIT[step]) and not world.at(step)
            if not (fell or world.is_free(step)):
                break
            path.append(step)
        if len(path) > 1:
            placing.move(world, it, tuple(path), "shove")
        world.announce("pushed", it, user, by=context.cause)
        if len(path) <= steps and not fell:
            if step is not None and (obstacle := world.at(step)):
                world.announce("collided", obstacle, it)
            if damage := world.terms.rules.collision:
                health.hurt(world, it, (("collision", damage),), user, ("collision",))
        return max(1, len(path) - 1)

    def distance(self, voice: Voice) -> Text:
        fixed = plural("{n} hex", "{n} hexes", self.cells) if isinstance(self.cells, int) else None
        return amounts.measure(self.cells, voice, tr("hexes"), fixed)

    def benefit(self, judge: Judge) -> float:
        return -1


class Push(Shoving, frozen=True, kw_only=True, tag="push"):
    """Pushes the target away from the user. If something is in the way, the target alone takes the `collision` damage
    of `battle_rules`. A unit that it runs into has the moment `collided`."""

    def onward(self, centre: Hex, hex: Hex) -> Hex | None:
        return HEXES.away(centre, hex)

    def phrase(self, voice: Voice) -> Text:
        named = later("[shove] {whom} by {far}") if runs_on(self.whom(voice)) else later("[shove] {whom} {far}")
        text = self.worded(voice, later("[shove] {far}"), named, far=self.distance(voice))
        if self.centre != "self":
            text = phrase("{shove} away from {centre}", shove=text, centre=_named(self.centre, voice))
        damage = rules_of(voice.content).collision
        return phrase("{shove} ({n} damage if blocked)", shove=text, n=damage) if damage else text


class Pull(Shoving, frozen=True, kw_only=True, tag="pull"):
    """Draws the target towards the user, and at most next to it. It collides as with `push`."""

    def steps(self, context: BattleContext, it: Unit, centre: Hex) -> int:
        return min(super().steps(context, it, centre), APART[centre][it.hex] - bool(context.world.at(centre)))

    def onward(self, centre: Hex, hex: Hex) -> Hex | None:
        return next(iter(HEXES.lines(hex, centre)[0]), centre)

    def phrase(self, voice: Voice) -> Text:
        bare, named = later("pull it {far} towards {centre}"), later("pull {whom} {far} towards {centre}")
        named = later("pull {whom} by {far} towards {centre}") if runs_on(self.whom(voice)) else named
        several, centre = later("pull them {far} towards {centre}"), _named(self.centre, voice)
        return self.worded(voice, bare, named, "", several, far=self.distance(voice), centre=centre)


class Teleport(UnitVerb, frozen=True, kw_only=True, tag="teleport"):
    """Puts a unit on a hex, or as near to it as there is room."""

    at: At = None

    def touch(self, context: BattleContext, it: Unit) -> int:
        hexes = hexes_at(self.at, context)
        if it.hex in hexes[:1] or not _movable(context, it):
            return 0
        if (hex := placing.room_at(context.world, hexes, it.hex)) is None:
            return 0
        placing.move(context.world, it, (it.hex, hex), "teleport")
        return 1

    def phrase(self, voice: Voice) -> Text:
        bare, named, own = later("make it appear {there}"), later("make {whom} appear {there}"), later("appear {there}")
        return self.worded(voice, bare, named, own, there=place_words(self.at, voice))

    def benefit(self, judge: Judge) -> float:
        return 0.3


class Swap(UnitVerb, frozen=True, kw_only=True, tag="swap"):
    """The user and the target change places."""

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, user = context.world, context.doer
        if it is user or not world.alive(user) or not _movable(context, it):
            return 0
        there, here = it.hex, user.hex
        placing.move(world, user, (here, there), "teleport")
        placing.move(world, it, (there, here), "teleport")
        return 1

    def phrase(self, voice: Voice) -> Text:
        return self.worded(voice, later("change places with it"), later("change places with {whom}"))

    def benefit(self, judge: Judge) -> float:
        return 0.3


def _movable(context: BattleContext, it: Unit) -> bool:
    return it is context.doer or context.world.may(it, "be_moved", context.doer, context.cause)


def _named(centre: str, voice: Voice) -> Text | str:
    return voice.target or tr("the aim") if centre in ("aim", "target") else voice.name(centre)
