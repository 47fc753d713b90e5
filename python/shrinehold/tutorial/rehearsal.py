"""Starts a scenario without a screen, and plays its steps through to find one that a player could not finish."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from shrinehold.content.definition import Problem
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Match
from shrinehold.core.game import Action, Event
from shrinehold.modes import MODES, start_match
from shrinehold.scenario.scenarios import Scenario
from shrinehold.scenario.steps import Step
from shrinehold.tutorial.lesson import LOOKS_EVERY, Lesson
from shrinehold.tutorial.patterns import name_of, unwrapped

PATIENCE = 3000  # Moves and glances for one step.
FREE_PLAYER = "greedy"


class _Rehearsed(Lesson):
    """Also keeps what has happened during the step, to say what might have been meant."""

    def __init__(self, tutorial: Scenario, match: Match[Any]) -> None:
        super().__init__(tutorial, match)
        self.seen: list[Action | Event] = []

    def note(self, action: Action | None, events: Sequence[Event]) -> None:
        before = self.number
        super().note(action, events)
        self.seen = [*self.seen, *events] if self.number == before else []


def rehearse(tutorial: Scenario, content: Content) -> Iterator[Problem]:
    """It does what each step asks, and where play is free it plays as the greedy bot does."""
    try:
        match = start_match(content, tutorial.game())
    except BadSetup as error:
        yield Problem(("setup",), f"this game cannot be set up: {error}", "Change `setup`.", on_key=True)
        return
    if match.game.over:
        yield Problem(("id",), "this scenario is over before the player's first move", "Change who starts where.")
        return
    lesson, bot = _Rehearsed(tutorial, match), MODES[tutorial.mode].bots[FREE_PLAYER](0)
    while step := lesson.step:
        number = lesson.number
        for _ in range(PATIENCE):
            if lesson.step is None or lesson.number > number:
                break
            if asked := lesson.asked:
                match.apply(asked)
            elif lesson.can_pass and step.do:
                yield _unmet(step, number, match.game.legal(), "the player cannot do this when the step comes")
                return
            elif lesson.can_pass:
                lesson.pass_step()
            elif match.bot_to_move or match.game.running:
                match.step(LOOKS_EVERY)
            elif action := bot.choose(match.view()):
                match.apply(action)
        if lesson.number == number:
            yield _unmet(step, number, lesson.seen, "the game never brings what this step waits for")
            return
    if lesson.number < len(tutorial.steps):
        message = "the game is over before this step comes"
        yield Problem(("steps", lesson.number, "say"), message, "Remove it, or move it up.", code="tutorial-stuck")


def _unmet(step: Step, number: int, there: Sequence[Action | Event], message: str) -> Problem:
    key, wanted = ("do", step.do) if step.do else ("event", step.event or "")
    happenings = [inner for each in there for inner in unwrapped(each)]
    names = list(dict.fromkeys(map(name_of, happenings)))
    if alike := [each for each in happenings if name_of(each) == wanted]:
        example = ", ".join(f"{field}: {_written(getattr(alike[0], field))}" for field in alike[0].__struct_fields__)
        key, hint = "where", f"No `{wanted}` has all of this. One of them has `{{{example}}}`."
    elif near := get_close_matches(wanted, names, n=1):
        hint = f"Did you mean `{near[0]}`?"
    else:
        hint = "There are only " + ", ".join(f"`{name}`" for name in names) + "." if names else "Remove the step."
    return Problem(("steps", number, key), message, hint, code="tutorial-stuck", on_key=key == "where")


def _written(value: object) -> str:
    return str(list(value) if isinstance(value, tuple) else value)
