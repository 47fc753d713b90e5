"""What a battle may ask beside its goal, and what that earns."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from msgspec import Meta, field

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.selector import BattleSelector, GroundId
from shrinehold.battle.definitions.terrains import Ground
from shrinehold.content.definition import Definition, Part, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase, plural, sentence
from shrinehold.core.bands import Goal
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.dialect import Dialect, MomentWord, WhoWord
from shrinehold.rules.text import all_of
from shrinehold.rules.triggers import Trigger
from shrinehold.scenario.script import Advance

PATH = ("side_goal", 0)  # Of its tally.


class Prize(Part, frozen=True, kw_only=True):
    """What a side goal earns, if the battle is won."""

    money: Annotated[int, Meta(description="Added to the spoils.", ge=0, le=2000)] = 0
    xp: Annotated[int, Meta(description="Experience for each unit that fought.", ge=0, le=1000)] = 0
    find: Annotated[bool, Meta(description="A piece of rare equipment.")] = False

    def phrase(self) -> Text:
        parts: list[Words] = [
            plural("{n} money", "{n} money", self.money) if self.money else "",
            phrase("{n} experience for each unit", n=self.xp) if self.xp else "",
            phrase("[rare] equipment") if self.find else "",
        ]
        return all_of([each for each in parts if each]) or phrase("nothing")


class BattleSideGoal(Definition, frozen=True, kw_only=True):
    """A goal that a victory does not need. A run or a campaign draws one for each battle. Its `name` says what to do,
    and it is written from the player's side, as in a scenario."""

    namespace = "battle_side_goals"
    fewest = 0
    dialect: ClassVar[Dialect] = DIALECT

    when: Annotated[MomentWord, Meta(description="The moment.")]
    of: Annotated[WhoWord | BattleSelector, Meta(description="To whom it must happen.")] = "allies"
    condition: Annotated[BattleSelector | None, Meta(description="What must hold at that moment.")] = field(
        default=None, name="if"
    )
    times: Annotated[int, Meta(description="How often it must happen.", ge=1, le=100)] = 1
    avoid: Annotated[bool, Meta(description="It is met unless this happens.")] = False
    effects: Annotated[tuple[BattleEffect, ...], Meta(description="What then happens.", max_length=8)] = ()
    lays: Annotated[GroundId | None, Meta(description="An overlay that lies on one hex, off to a flank.")] = None
    goals: Annotated[tuple[Goal, ...], Meta(description="The goals that it goes with. Without any, all.")] = ()
    prize: Annotated[Prize, Meta(description="What it earns.")]

    def trigger(self, effects: tuple[Any, ...] | None = None) -> Trigger[Any, Any]:
        counting = (Advance(path=PATH, needed=self.times, effects=self.effects, ends=None),)
        doing = counting if effects is None else effects
        return Trigger(
            when=self.when, of=self.of, condition=self.condition, effects=doing, limit=self.times, per="game"
        )

    def text(self, content: Content) -> Text:
        return sentence(phrase("earns {prize}", prize=self.prize.phrase()))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("side goal",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from misuses(self.trigger(self.effects), Setting(content, DIALECT))
        if (ground := content.of(Ground).get(self.lays or "")) and not ground.overlay:
            yield Problem(("lays",), f"`{ground.id}` is no overlay", "Name a ground with `overlay: true`.")
