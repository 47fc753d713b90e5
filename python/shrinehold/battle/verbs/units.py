"""Verbs that bring units to the field, change what they are, and make them act."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.combat import blows, placing
from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.battle.events import Converted
from shrinehold.battle.fields.masks import BIT
from shrinehold.battle.state import NEUTRAL, Unit
from shrinehold.battle.verbs.base import At, SkillId, UnitVerb, hexes_at, place_words
from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, say
from shrinehold.core.language import later
from shrinehold.rules import amounts
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice, article
from shrinehold.rules.worth import CHOSEN, DEEPEST, Judge

MonsterId = Annotated[str, refers_to("monsters")]
USUAL_UNIT = 25  # What a bot takes a unit to be worth, in points of health.


class Summon(Effect[BattleSelector], frozen=True, kw_only=True, tag="summon"):
    """Brings a monster to a hex, or as near as there is room. It waits for its first turn, and leaves no spoils."""

    monster: Annotated[MonsterId, Meta(description="Which.")]
    at: At = None
    side: Annotated[
        Literal["own", "enemy", "neutral"],
        Meta(description="For whom it fights. A `neutral` one is a foe of both sides, and never acts."),
    ] = "own"

    def apply(self, context: BattleContext) -> int:
        world, doer = context.world, context.doer
        hex = placing.room_at(world, hexes_at(self.at, context), world.place(doer))
        side = NEUTRAL if self.side == "neutral" else _side_for(doer, self.side)
        unit = None if hex is None else placing.summon(world, self.monster, side, hex, doer)
        context.them = [unit] if unit else []
        return len(context.them)

    def phrase(self, voice: Voice) -> Text:
        whom = article(say(voice.title(self.monster)))
        text = phrase("summon {whom} {there}", whom=whom, there=place_words(self.at, voice))
        if self.at in (None, "self") and not voice.doer:
            text = phrase("summon {whom} nearby", whom=whom)
        return phrase("{summon} for the enemy", summon=text) if self.side == "enemy" else text

    def worth(self, judge: Judge) -> float:
        return {"own": 1, "enemy": -1, "neutral": 0}[self.side] * _worth(self.monster, judge)


class Transform(UnitVerb, frozen=True, kw_only=True, tag="transform"):
    """Turns a unit into another kind until the battle ends. It keeps its share of health, its statuses and its items,
    and from one class to another also its skills and equipment. With neither key, it gets its own form back."""

    monster: Annotated[MonsterId | None, Meta(description="The monster that it becomes.")] = None
    unit_class: Annotated[Annotated[str, refers_to("classes")] | None, Meta(description="Or the class.")] = None

    def touch(self, context: BattleContext, it: Unit) -> int:
        return int(placing.transform(context.world, it, self.monster or self.unit_class))

    def phrase(self, voice: Voice) -> Text:
        if not (kind := self.monster or self.unit_class):
            bare, named = later("give it its own form back"), later("give {whom} its own form back")
            return self.worded(voice, bare, named, later("take its own form again"))
        bare, named, own = later("turn it into {kind}"), later("turn {whom} into {kind}"), later("turn into {kind}")
        return self.worded(voice, bare, named, own, kind=article(say(voice.title(kind))))

    def benefit(self, judge: Judge) -> float:
        kind = self.monster or self.unit_class
        return _worth(kind, judge) - USUAL_UNIT if kind else 0

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.monster and self.unit_class:
            yield Problem(("unit_class",), "a unit cannot become a `monster` and a `unit_class`", "Keep one of them.")


class Convert(UnitVerb, frozen=True, kw_only=True, tag="convert"):
    """Makes a unit change sides until the battle ends. A hunted leader never does."""

    hostile = True

    side: Annotated[Literal["own", "enemy"], Meta(description="Which it joins, as the user sees them.")] = "own"

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, side = context.world, _side_for(context.doer, self.side)
        if NEUTRAL in (side, it.side) or side == it.side or it.id == world.terms.leader:
            return 0
        if not world.may(it, "change_sides", context.doer, context.cause):
            return 0
        it.side = side
        world.events.append(Converted(it.id, side))
        return 1

    def phrase(self, voice: Voice) -> Text:
        if self.side == "own":
            return self.worded(voice, later("win it over"), later("win {whom} over"))
        return self.worded(voice, later("make it defect"), later("make {whom} defect"), later("change sides"))

    def benefit(self, judge: Judge) -> float:
        return -2 * USUAL_UNIT


class Attack(UnitVerb, frozen=True, kw_only=True, tag="attack"):
    """Makes a default attack, if the target is in its range. No reaction answers it."""

    hostile = True

    attacker: Annotated[WhoWord | BattleSelector, Meta(description="Who makes it. Each of several does.")] = "self"

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, made = context.world, 0
        for attacker in amounts.select(self.attacker, context, it):
            if attacker is not it and world.alive(attacker) and world.alive(it) and world.may(attacker, "attack", it):
                attack = world.kit(attacker).attack
                if world.field.in_range(attacker.hex, attack.range) & BIT[it.hex]:
                    made += blows.set_on(world, attacker, attack, it.hex, [it])
        return made

    def phrase(self, voice: Voice) -> Text:
        if self.attacker == "self":
            return self.worded(voice, later("attack it, if in range"), later("attack {whom}, if in range"))
        if self.is_own(voice):
            return phrase("be attacked by {attacker}, if in range", attacker=amounts.whom(self.attacker, voice))
        told = later("have {attacker} attack {whom}, if in range")
        return phrase(told, attacker=amounts.whom(self.attacker, voice), whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return -5 * sum(judge.reach(self.attacker))


class Cast(UnitVerb, frozen=True, kw_only=True, tag="cast"):
    """Uses a skill on the target's hex, at any range and for nothing. The user need not know it, and does not leap. No
    reaction answers it."""

    skill: Annotated[SkillId, Meta(description="Which.")]

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, user = context.world, context.doer
        if (ability := world.kits[user.id].wielding(world.book.content, self.skill)) is None:
            return 0
        return int(blows.set_on(world, user, ability, it.hex, blows.touched(world, user, ability, it.hex)))

    def phrase(self, voice: Voice) -> Text:
        bare, named, own = later("use {skill} on it"), later("use {skill} on {whom}"), later("use {skill}")
        return self.worded(voice, bare, named, own, skill=voice.title(self.skill))

    def worth(self, judge: Judge) -> float:
        skill = judge.book.content.get(self.skill)
        inner = replace(judge, target=CHOSEN, depth=judge.depth + 1)
        return inner.effects(getattr(skill, "effects", ())) if judge.depth < DEEPEST else 0


def _side_for(doer: Unit, side: str) -> int:
    return doer.side if side == "own" or doer.side == NEUTRAL else 1 - doer.side


def _worth(kind: str, judge: Judge) -> float:
    definition, powers = judge.book.content.get(kind), judge.book.hosts.get(kind)
    own = replace(judge, depth=judge.depth + 1).powers(powers) if powers and judge.depth < DEEPEST else 0
    return max(1, float(getattr(definition, "health", USUAL_UNIT)) + own)
