"""Verbs that bring fighters, or make them something else."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, field

from shrinehold.content.definition import Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, value
from shrinehold.rules.dialect import OriginWord
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge
from shrinehold.siege.combat import foes, repairs, troopers
from shrinehold.siege.definitions.effects.base import SiegeContext, Touching
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import centre
from shrinehold.siege.state import Foe, Placed, Shrine, Trooper

MOST_AT_ONCE = 20

Coordinate = Annotated[int, Meta(ge=0, lt=GRID.width)]
At = tuple[Coordinate, Coordinate]


def off_the_map(key: str, at: At | None) -> Iterable[Problem]:
    if at and at not in GRID:
        yield Problem((key, 1), f"the map has no row {at[1]}", f"Its rows are 0 to {GRID.height - 1}.")


EnemyId = Annotated[Annotated[str, refers_to("enemies")] | None, Meta(description="The id of an enemy.")]
SoldierId = Annotated[Annotated[str, refers_to("soldiers")] | None, Meta(description="The id of a soldier.")]
Stay = Annotated[
    Annotated[float, Meta(ge=0.05, le=1000)] | None,
    Meta(description="The seconds for which a soldier stays. Without it, until nightfall."),
]


class Summon(Effect[SiegeSelector], frozen=True, kw_only=True, tag="summon"):
    """Puts enemies or soldiers on the nearest piece of road. It works only by day. The shrine's enemies come
    out of the gate."""

    enemy: EnemyId = None
    soldier: SoldierId = None
    count: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | Worked[SiegeSelector], Meta(description="How many, up to 20.")
    ] = 1
    at: Annotated[
        OriginWord | None,
        Meta(description="Where. Without it, where a spell or an ability was aimed, or else at `self`."),
    ] = None
    cell: Annotated[At | None, Meta(description="Or at this column and row, as a scenario may want.")] = None
    lasts: Stay = field(default=None, name="for")

    @property
    def aim(self) -> float | None:
        return 0 if not self.cell and self.at in (None, "aim", "target") else None

    def apply(self, context: SiegeContext) -> int:
        world, doer = context.world, context.doer
        at = self.at or ("aim" if context.cause[0] in ("spell", "temple", "commander") else "self")
        point, count = context.origin(at, doer), min(MOST_AT_ONCE, value(self.count, context, doer))
        context.them = []
        if point is not None and world.state.stage == "day":
            beside = None if at == "aim" else next(iter(context.named(at, doer)), None)
            if self.cell or (self.enemy and isinstance(beside, Shrine)):
                point, beside = centre(self.cell or world.state.road.gate), None
            if self.enemy:
                context.them = foes.summon(world, self.enemy, count, point, beside)
            elif self.soldier:
                context.them = troopers.summon(world, self.soldier, count, point, doer, self.lasts)
        return len(context.them)

    def worth(self, judge: Judge) -> float:
        share = 1 if self.lasts is None else min(1, self.lasts / 15)
        return judge.amount(self.count) * (8 * share if self.soldier else -2)

    def phrase(self, voice: Voice) -> Text:
        name = voice.title(self.enemy or self.soldier or "")
        whom = amounts.measure(
            self.count, voice, name, phrase("{n} × {name}", n=amounts.words(self.count, voice), name=name)
        )
        if self.at not in (None, "self", "aim"):
            whom = phrase("{whom} beside {other}", whom=whom, other=voice.name(self.at or ""))
        if self.lasts:
            return phrase("summon {whom} for {seconds} s", whom=whom, seconds=self.lasts)
        return phrase("summon {whom}", whom=whom)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from off_the_map("cell", self.cell)
        if bool(self.enemy) == bool(self.soldier):
            yield Problem((), "`summon` needs exactly one of `enemy` and `soldier`", "Write one effect for each.")
        elif self.at and self.cell:
            yield Problem(("cell",), "`at` and `cell` both say where", "Remove one of them.")
        elif self.enemy and self.lasts:
            yield Problem(("for",), "`for` does nothing for an enemy", "Apply a status that destroys it when it ends.")


class Transform(Touching, frozen=True, kw_only=True, tag="transform"):
    """Makes an enemy another enemy, a soldier another soldier, or a placed card another of its type. It is then
    unhurt, and keeps its statuses and its level."""

    enemy: EnemyId = None
    soldier: SoldierId = None
    card: Annotated[
        Annotated[str, refers_to("siege_cards")] | None, Meta(description="The id of a building or a trap.")
    ] = None

    def touch(self, context: SiegeContext, it: Any) -> int:
        world = context.world
        if it is not context.doer and not world.may(it, "be_destroyed", context.doer, context.cause):
            return 0
        if self.enemy and isinstance(it, Foe):
            return foes.transform(world, it, self.enemy)
        if self.soldier and isinstance(it, Trooper):
            return troopers.transform(world, it, self.soldier)
        return repairs.rebuild(world, it, self.card) if self.card and isinstance(it, Placed) else 0

    def benefit(self, judge: Judge) -> float:
        """An enemy that changes by itself grows, and one that is changed by another is undone."""
        return -6 if self.enemy and self.to != "self" else 6

    def phrase(self, voice: Voice) -> Text:
        name = voice.title(self.enemy or self.soldier or self.card or "")
        if self.is_own(voice):
            return self.own(phrase("become {name}", name=name), voice)
        return phrase("turn {whom} into {name}", whom=self.whom(voice), name=name)

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(map(bool, (self.enemy, self.soldier, self.card))) != 1:
            message = "`transform` needs exactly one of `enemy`, `soldier` and `card`"
            yield Problem((), message, "Write one effect for each.")
        elif self.card in content and not hasattr(content[self.card or ""], "workers"):
            yield Problem(("card",), f"`{self.card}` is not a building or a trap", "Name one of those.")


class Convert(Touching, frozen=True, kw_only=True, tag="convert"):
    """Makes an enemy a soldier, as hurt as it is. It counts as beaten, but gives no XP and drops nothing."""

    lasts: Stay = field(default=None, name="for")

    def touch(self, context: SiegeContext, it: Any) -> int:
        world = context.world
        willing = isinstance(it, Foe) and world.may(it, "be_destroyed", context.doer, context.cause)
        return troopers.convert(world, it, context.doer, self.lasts) if willing else 0

    def apply(self, context: SiegeContext) -> int:
        known = context.world.state.last_id
        converted = super().apply(context)
        context.them = [each for each in context.world.state.troopers.values() if each.id > known]
        return converted

    def benefit(self, judge: Judge) -> float:
        return -14

    def phrase(self, voice: Voice) -> Text:
        if self.lasts:
            return phrase("make {whom} your soldier for {seconds} s", whom=self.whom(voice), seconds=self.lasts)
        return phrase("make {whom} your soldier", whom=self.whom(voice))
