"""A siege of up to six days is a raid. It has no slow start: both sides bring more, and bring it sooner."""

from shrinehold.core.game import Setup

DEPTHS = (4, 7, 9, 12, 14, 16)
LONGEST = len(DEPTHS)
# For each day, the size of wave in threat that would be an even contest as the last one.
SIZES = (60, 230, 760, 950, 1050, 1250)
EASING = (100, 72, 58, 52, 50, 50)  # The percent of that which comes, by the days that are left after it.
SUPPLIES = 2  # Times the first stores and the shrine's income.
# Without these two, a raid is decided by spells from level-ups, cast into one dense crowd.
XP_A_LEVEL = 3  # Times the usual.
SPREAD = 1.5  # Times as long for a wave to come out.
MORE_WORKERS = 3
MORE_CARDS = 1  # In the offer, and in the picks.


def is_raid(setup: Setup) -> bool:
    return setup.days is not None and setup.days <= LONGEST


def depth(setup: Setup, day: int) -> int:
    """The day of a full siege whose cards and enemies this day has."""
    if setup.days is None or not is_raid(setup):
        return day
    return DEPTHS[min(day, setup.days) - 1] + max(0, day - setup.days)


def wave_size(days: int, day: int) -> float:
    return SIZES[day - 1] * EASING[days - day] / 100
