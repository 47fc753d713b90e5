"""How far a game of a scenario has come: what the screen shows of it, and what the result line says."""

from typing import Any, Literal, NamedTuple

from shrinehold.content.definition import KeyPath
from shrinehold.core.game import Game
from shrinehold.scenario.cues import Goal
from shrinehold.scenario.lines import Line
from shrinehold.scenario.scenarios import Scenario
from shrinehold.scenario.script import times_at


class Standing(NamedTuple):
    key: str  # `goals`, `failures` or `side_goals`.
    goal: Goal[Any, Any]
    times: int
    state: Literal["open", "met", "failed"]


def scenario_of(game: Game[Any]) -> Scenario | None:
    found: Scenario | None = game.content.of(Scenario).get(game.setup.scenario) if game.setup.scenario else None
    return found


def is_tutorial(game: Game[Any]) -> bool:
    return bool((scenario := scenario_of(game)) and scenario.is_tutorial)


def standings(game: Game[Any]) -> list[Standing]:
    found = []
    for path, cue, times in _counted(game):
        if isinstance(cue, Goal):
            key, reached = str(path[0]), times >= cue.times
            if key == "failures" or getattr(cue, "avoid", False):
                kept = "met" if game.outcome == "win" else "open"
                found.append(Standing(key, cue, times, "failed" if reached else kept))  # type: ignore[arg-type]
            else:
                found.append(Standing(key, cue, times, "met" if reached else "open"))
    return sorted(found, key=lambda each: ("goals", "failures", "side_goals").index(each.key))


def stars(game: Game[Any]) -> list[int]:
    """The numbers of the side goals that a victory has earned, from 0."""
    side = [each for each in standings(game) if each.key == "side_goals"]
    return [index for index, each in enumerate(side) if each.state == "met" and game.outcome == "win"]


def lines_so_far(game: Game[Any]) -> dict[KeyPath, tuple[Line, ...]]:
    """All the story that is due by now, in order."""
    if (scenario := scenario_of(game)) is None:
        return {}
    due: dict[KeyPath, tuple[Line, ...]] = {("opening",): scenario.opening}
    due |= {path: cue.lines for path, cue, times in _counted(game) if times >= cue.needed}
    if game.outcome:
        due["end",] = scenario.victory if game.outcome == "win" else scenario.defeat
    return {path: lines for path, lines in due.items() if lines}


def summary_of(game: Game[Any]) -> dict[str, Any]:
    return {"scenario": game.setup.scenario, "side_goals": stars(game)} if game.setup.scenario else {}


def _counted(game: Game[Any]) -> list[tuple[KeyPath, Any, int]]:
    """A game whose scenarios have cues has `tallies`."""
    cues = scenario.cues() if (scenario := scenario_of(game)) else ()
    return [(path, cue, times_at(getattr(game, "tallies"), path)) for path, cue in cues]  # noqa: B009
