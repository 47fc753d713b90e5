"""The daily run: one game for each mode and date, the same for everyone."""

from datetime import UTC, datetime

from shrinehold.core.dice import Dice
from shrinehold.core.mode import all_modes

SEEDS = 1_000_000


def today() -> str:
    """By UTC, so that the run changes for everyone at once."""
    return datetime.now(UTC).date().isoformat()


def daily_choices(mode: str, date: str) -> dict[str, object]:
    seed = Dice.seeded(int(date.replace("-", "")), "daily", mode).below(SEEDS)
    return {**all_modes()[mode].run, "seed": seed, "daily": date}
