"""Whose turn comes when."""

from collections.abc import Callable, Iterable

from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Clock, Unit
from shrinehold.core.dice import Dice

NEVER = 1 << 62


def wait_of(clock: Clock, speed_value: int) -> int:
    wait = clock.constant + speed_value
    return wait if wait > 1 else 1


def call_next(clock: Clock, units: Iterable[Unit], speed_value: Callable[[Unit], int]) -> list[Unit]:
    """Moves the clock on to the next turn. Gives the units of one side that could take it, in their order."""
    now, tied = NEVER, []
    for unit in units:
        if unit.due <= now and unit.hex != NOWHERE:
            if unit.due < now:
                now, tied = unit.due, [unit]
            else:
                tied.append(unit)
    clock.now = now
    if len(tied) == 1:
        return tied
    return _untied(clock, tied, speed_value)


def _untied(clock: Clock, tied: list[Unit], speed_value: Callable[[Unit], int]) -> list[Unit]:
    now, speeds = clock.now, list(map(speed_value, tied))
    if speeds.count(speed := max(speeds)) == 1:
        return [tied[speeds.index(speed)]]
    tied = [unit for unit, own in zip(tied, speeds, strict=False) if own == speed]
    if len({unit.side for unit in tied}) > 1:
        if clock.tie and clock.tie[:2] == (now, speed):
            side = clock.tie[2]
        else:
            side, clock.initiative = clock.initiative, 1 - clock.initiative
        clock.tie = (now, speed, 1 - side)
        tied = [unit for unit in tied if unit.side == side]
    return in_order(clock, tied)


def in_order(clock: Clock, tied: list[Unit]) -> list[Unit]:
    """One side's tied units, by its rule."""
    if clock.rules[tied[0].side] == "dice":
        # A roll depends only on who and when, so the timeline can show it beforehand.
        return sorted(tied, key=lambda unit: Dice.seeded(clock.seed, "tie", clock.now, unit.id).state)
    return sorted(tied, key=lambda unit: unit.name.casefold())
