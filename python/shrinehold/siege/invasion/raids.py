"""A short siege is a raid. It has no slow start: both sides bring more, and bring it sooner."""

from typing import TYPE_CHECKING

from shrinehold.siege.setup import SiegeSetup

if TYPE_CHECKING:
    from shrinehold.siege.definitions.rules import SiegeRules


def is_raid(rules: "SiegeRules", setup: SiegeSetup) -> bool:
    return setup.days is not None and setup.days <= len(rules.raids.days)


def depth(rules: "SiegeRules", setup: SiegeSetup, day: int) -> int:
    """The day of a full siege whose cards and enemies this day has."""
    if setup.days is None or not is_raid(rules, setup):
        return day
    return rules.raids.days[min(day, setup.days) - 1].depth + max(0, day - setup.days)


def wave_size(rules: "SiegeRules", days: int, day: int) -> float:
    return rules.raids.days[day - 1].size * rules.raids.days[days - day].easing / 100
