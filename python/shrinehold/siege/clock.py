"""A siege's time."""

TICKS_PER_SECOND = 20
NEVER = 2**53


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def overlay(timed: list[tuple[int, int]], percent: int, ends: int) -> list[tuple[int, int]]:
    """Adds to slows or hastes, of which only the strongest counts. Those that it outdoes and outlasts are dropped."""
    return [*(each for each in timed if each[0] > percent or each[1] > ends), (percent, ends)]
