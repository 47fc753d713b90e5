"""Whose turn comes when."""

from collections.abc import Callable, Iterable

from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Clock, Unit
from shrinehold.core.dice import Dice

NEVER = 1 << 62


def wait_of(clock: Clock, speed_value: int) -> int:
    wait = clock.constant + speed_value
    return wait if wait > 1 else 1


def due_next(clock: Clock, units: Iterable[Unit]) -> list[Unit]:
    """Moves the clock on to the next turn, and gives all who are due then."""
    now, tied = NEVER, []
    for unit in units:
        if unit.due <= now and unit.hex != NOWHERE:
            if unit.due < now:
                now, tied = unit.due, [unit]
            else:
                tied.append(unit)
    clock.now = now
    return tied


def untied(clock: Clock, tied: list[Unit], speed_value: Callable[[Unit], int]) -> list[Unit]:
    """The units of one side that could take the turn, in their order. The slowest go first, and sides take turns."""
    slowest: list[Unit] = []
    speed, contested = -1, False
    for unit in tied:
        if (own := speed_value(unit)) > speed:
            speed, slowest, contested = own, [unit], False
        elif own == speed:
            slowest.append(unit)
            contested |= unit.side != slowest[0].side
    if contested:
        if clock.tie and clock.tie[:2] == (clock.now, speed):
            side = clock.tie[2]
        else:
            side, clock.initiative = clock.initiative, 1 - clock.initiative
        clock.tie = (clock.now, speed, 1 - side)
        slowest = [unit for unit in slowest if unit.side == side]
    return in_order(clock, slowest) if len(slowest) > 1 else slowest


def in_order(clock: Clock, tied: list[Unit]) -> list[Unit]:
    """One side's tied units, by its rule."""
    if clock.rules[tied[0].side] == "dice":
        # A roll depends only on who and when, so the timeline can show it beforehand.
        return sorted(tied, key=lambda unit: Dice.seeded(clock.seed, "tie", clock.now, unit.id).state)
    return sorted(tied, key=lambda unit: unit.name.casefold())
