"""What side goals are worth to a bot, and how they change its bearing. They are the first seat's alone."""

from typing import Any, NamedTuple

from shrinehold.battle.definitions.side_goals import PATH
from shrinehold.battle.fields.masks import APART, NOWHERE
from shrinehold.battle.world import BattleWorld
from shrinehold.content.definition import KeyPath
from shrinehold.core.hexes import Hex
from shrinehold.scenario.script import times_at

PRIZE = 24  # In points of health.


class Bearing(NamedTuple):
    chest: Hex = NOWHERE  # The active unit is the one to fetch it.
    deadline: int | None = None
    guarded: bool = False  # A goal fails if the active unit is hurt, or falls.


USUAL = Bearing()


def earned(world: BattleWorld) -> float:
    """By the first seat, so far."""
    tallies = world.state.tallies
    return sum(
        (-PRIZE if goal.avoid else PRIZE) * min(1, times_at(tallies, path) / goal.times) for path, goal in _goals(world)
    )


def bearing(world: BattleWorld) -> Bearing:
    unit, found = world.active, USUAL
    for path, goal in () if unit.side else _goals(world):
        if times_at(world.state.tallies, path) >= goal.times:
            continue
        if chests := [each.hex for each in world.state.laid if each.ground == getattr(goal, "lays", None)]:
            own = [each for each in world.fighters() if each.side == 0]
            runner = min(own, key=lambda each: APART[each.hex][chests[0]] / world.kits[each.id].move, default=None)
            found = found._replace(chest=chests[0]) if runner is unit else found
        elif goal.avoid and getattr(goal.condition, "stat", None) == "time":
            found = (
                found._replace(deadline=goal.condition.at_least) if isinstance(goal.condition.at_least, int) else found
            )
        elif goal.avoid and goal.when in ("damaged", "death") and getattr(goal.of, "leader", False) and unit.id == 0:
            found = found._replace(guarded=True)
    return found


def _goals(world: BattleWorld) -> list[tuple[KeyPath, Any]]:
    book = world.book
    scripted = enumerate(book.scenario.side_goals) if book.scenario else ()
    own: list[tuple[KeyPath, Any]] = [(PATH, book.side_goal)] if book.side_goal else []
    return own + [(("side_goals", index), goal) for index, goal in scripted]
