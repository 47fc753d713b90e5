"""A siege's time."""

TICKS_PER_SECOND = 20
NEVER = 2**53


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
