"""What a scenario waits for: its goals, and its triggers."""

from typing import Annotated, Any, Generic

from msgspec import Meta, field

from shrinehold.content.definition import Part
from shrinehold.rules.amounts import S
from shrinehold.rules.dialect import MomentWord, WhoWord
from shrinehold.rules.effects import E
from shrinehold.rules.triggers import Every, Limit, Per, Trigger
from shrinehold.scenario.lines import Lines


class Cue(Part, Generic[S, E], frozen=True, kw_only=True):
    when: Annotated[MomentWord, Meta(description="The moment.")]
    of: Annotated[WhoWord | S | None, Meta(description="To whom it must happen, as the player's side sees it.")] = None
    condition: Annotated[S | None, Meta(description="What must hold at that moment.")] = field(default=None, name="if")
    effects: Annotated[tuple[E, ...], Meta(description="What then happens, in order.", max_length=16)] = ()
    lines: Annotated[Lines, Meta(description="What is then said, the first time.")] = ()

    @property
    def needed(self) -> int:
        """How often its moment must come before anything follows."""
        return 1

    def trigger(self, effects: tuple[Any, ...]) -> Trigger[Any, Any]:
        raise NotImplementedError


class ScenarioTrigger(Cue[S, E], frozen=True, kw_only=True):
    """A trigger of the level itself. Its `self` is whoever stands for the player: the hero, the shrine."""

    once: Annotated[bool, Meta(description="Short for `limit: 1` and `per: game`.")] = False
    limit: Limit = None
    every: Every = None
    per: Per = None

    def trigger(self, effects: tuple[Any, ...]) -> Trigger[Any, Any]:
        limit, per = (1, "game") if self.once else (self.limit, self.per)
        return Trigger(
            when=self.when,
            of=self.of,
            condition=self.condition,
            effects=effects,
            limit=limit,
            every=self.every,
            per=per,
        )


class Goal(Cue[S, E], frozen=True, kw_only=True):
    """Something that the player is told to bring about, or to prevent."""

    text: Annotated[str, Meta(description="What the player reads.", min_length=1, max_length=80)]
    times: Annotated[int, Meta(description="How often it must happen.", ge=1, le=1000)] = 1

    @property
    def needed(self) -> int:
        return self.times

    def trigger(self, effects: tuple[Any, ...]) -> Trigger[Any, Any]:
        return Trigger(
            when=self.when, of=self.of, condition=self.condition, effects=effects, limit=self.times, per="game"
        )


class SideGoal(Goal[S, E], frozen=True, kw_only=True):
    """A goal that a victory does not need. It counts only with one."""

    avoid: Annotated[bool, Meta(description="It is met unless this happens, as in “lose nobody”.")] = False
