"""An authored level. Each mode has a class of its own, which adds the map and who stands on it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from shrinehold.content.definition import Definition, KeyPath, Problem, Text, refers_to
from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.game import Outcome
from shrinehold.core.language import tr
from shrinehold.core.mode import setup_of
from shrinehold.core.setup import Setup
from shrinehold.rules.amounts import S
from shrinehold.rules.checks import Setting, misuses
from shrinehold.rules.context import Context
from shrinehold.rules.effects import E, perform
from shrinehold.rules.triggers import Trigger
from shrinehold.rules.world import World
from shrinehold.scenario.cues import Cue, Goal, ScenarioTrigger, SideGoal
from shrinehold.scenario.lines import Lines
from shrinehold.scenario.script import Advance
from shrinehold.scenario.setups import Opening
from shrinehold.scenario.steps import Step

B = TypeVar("B")

ENDS: dict[str, Outcome] = {"failures": "loss", "goals": "win"}
SETUP = Meta(description="Its game, as far as the other keys leave that open.")


class Scenario(Definition, frozen=True, kw_only=True, tag_field="mode"):
    apart = True
    fewest = 0

    setup: Annotated[Opening, SETUP] = Opening()
    opening: Annotated[Lines, Meta(description="What is said before the first move.")] = ()
    victory: Annotated[Lines, Meta(description="What is said when it is won.")] = ()
    defeat: Annotated[Lines, Meta(description="What is said when it is lost.")] = ()
    next: Annotated[
        Annotated[str, refers_to("scenarios")] | None,
        Meta(description="The scenario that a victory opens and leads to. It may be of another mode."),
    ] = None
    steps: Annotated[
        tuple[Step, ...], Meta(description="They make it a tutorial: a coach takes the player through.", max_length=60)
    ] = ()
    plays_on: Annotated[
        bool, Meta(description="A tutorial's game is worth finishing, so skipping the steps stays in it.")
    ] = False

    @property
    def mode(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def is_tutorial(self) -> bool:
        return bool(self.steps)

    def game(self) -> Setup:
        return msgspec.convert(msgspec.to_builtins(self.setup) | {"scenario": self.id}, setup_of(self.mode))

    def cues(self) -> Iterator[tuple[KeyPath, Cue[Any, Any]]]:
        yield from ()

    def stage(self) -> dict[str, Any]:
        """What makes its first position. After an edit of any of this, a game of it must start anew."""
        later = {*Scripted.__struct_fields__} - {"setup", "steps", "start"}
        return {name: getattr(self, name) for name in self.__struct_fields__ if name not in later}

    def text(self, content: Content) -> Text:
        steps = [sentence(plural("{n} step", "{n} steps", len(self.steps)))] if self.steps else []
        goals = (cue.text for _, cue in self.cues() if isinstance(cue, Goal))
        return joined([*steps, *(sentence(phrase("{goal}", goal=tr(each).rstrip("."))) for each in goals)])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": (self.mode,)}

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.id in content.once(_circling):
            message = "`next` leads in a circle back to this scenario, so no player could open it"
            yield Problem(("next",), message, "End the story with a scenario that has no `next`.")


class Scripted(Scenario, Generic[S, E], frozen=True, kw_only=True):
    goals: Annotated[
        tuple[Goal[S, E], ...],
        Meta(description="Meeting them all wins. The mode's own ways to win and to lose still hold.", max_length=6),
    ] = ()
    failures: Annotated[tuple[Goal[S, E], ...], Meta(description="Any of these loses.", max_length=6)] = ()
    side_goals: Annotated[tuple[SideGoal[S, E], ...], Meta(description="Each earns a star.", max_length=3)] = ()
    start: Annotated[tuple[E, ...], Meta(description="What happens before the first move.", max_length=16)] = ()
    triggers: Annotated[
        tuple[ScenarioTrigger[S, E], ...], Meta(description="What the level does by itself.", max_length=40)
    ] = ()

    def language(self, content: Content) -> Setting:
        """What its words can mean."""
        raise NotImplementedError

    def cues(self) -> Iterator[tuple[KeyPath, Cue[Any, Any]]]:
        """In the order in which they answer one moment, so a failure comes before a goal."""
        for key in ("side_goals", "triggers", "failures", "goals"):
            yield from (((key, index), cue) for index, cue in enumerate(getattr(self, key)))

    def script(self) -> list[Trigger[Any, Any]]:
        """For the rulebook of its games."""
        goals = tuple((("goals", index), goal.times) for index, goal in enumerate(self.goals))
        triggers = []
        for path, cue in self.cues():
            after, ends = goals if path[0] == "goals" else (), ENDS.get(str(path[0]))
            advance = Advance(path=path, needed=cue.needed, effects=cue.effects, ends=ends, after=after)
            triggers.append(cue.trigger((advance,)))
        return triggers

    def begin(self, world: World[Any]) -> None:
        perform(self.start, Context(world, world.anchor()))
        world.settle()

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        setting = self.language(content)
        for index, effect in enumerate(self.start):
            yield from misuses(effect, replace(setting, first=not index), ("start", index))
        for path, cue in self.cues():
            yield from misuses(cue.trigger(cue.effects), setting, path)
        for index, each in enumerate(self.triggers):
            if not (each.effects or each.lines):
                yield Problem(("triggers", index), "this trigger does nothing", "Add `effects` or `lines`.")
            if each.once and (each.limit or each.per):
                yield Problem(("triggers", index, "once"), "`once` is itself a `limit`", "Remove one of them.")


C = TypeVar("C", bound=Scenario)


def named(content: Content, id: str, kind: type[C]) -> C:
    """Raises BadSetup."""
    return look_up("scenario", id, content.of(kind))


def book_for(book: Callable[..., B], content: Content, setup: Setup) -> B:
    """A scenario has a rulebook of its own, `book(content, scenario)`, so that it slows no other game."""
    made: B = content.once(_Book(book, setup.scenario)) if setup.scenario else content.once(book)
    return made


@dataclass(frozen=True)
class _Book:
    book: Callable[..., Any]
    scenario: str

    def __call__(self, content: Content) -> Any:
        return self.book(content, named(content, self.scenario, Scenario))


def _circling(content: Content) -> set[str]:
    following = {id: each.next for id, each in content.of(Scenario).items()}
    circling: set[str] = set()
    while following:
        id: str | None = next(iter(following))
        walked = []
        while id is not None and id in following:
            walked.append(id)
            id = following.pop(id)
        circling.update(walked[walked.index(id) :] if id in walked else ())
    return circling
