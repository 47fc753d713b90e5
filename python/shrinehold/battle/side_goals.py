"""Drawing a side goal and a find, and how a side goal stands."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from shrinehold.battle.definitions.side_goals import PATH, BattleSideGoal
from shrinehold.battle.definitions.units import Equipment
from shrinehold.battle.state import State
from shrinehold.content.library import Content
from shrinehold.core.bands import Goal
from shrinehold.core.dice import Dice
from shrinehold.scenario.script import times_at


class Progress(NamedTuple):
    times: int
    state: Literal["open", "met", "failed"]


def draw_side_goal(content: Content, seed: int, goal: Goal) -> BattleSideGoal | None:
    fitting = [each for each in content.of(BattleSideGoal).values() if goal in each.goals or not each.goals]
    return Dice.seeded(seed, "side goal").pick(fitting) if fitting else None


def find_for(content: Content, seed: int, locked: Collection[str] = (), source: str = "side goal") -> str | None:
    """The id of the rare equipment that a battle's `side goal`, or its `boss`, yields."""
    rare = [id for id, each in content.of(Equipment).items() if each.rare and id not in locked]
    return Dice.seeded(seed, "find", source).pick(rare) if rare else None


def progress(goal: BattleSideGoal, state: State) -> Progress:
    """It earns its prize only with a victory."""
    times = times_at(state.tallies, PATH)
    reached = times >= goal.times
    if (goal.avoid and reached) or (state.phase == "over" and (state.winner != 0 or goal.avoid == reached)):
        return Progress(times, "failed")
    return Progress(times, "met" if reached or state.phase == "over" else "open")
