"""Confidence intervals. Both are score intervals, which stay honest for few games and for rates near 0 or 1."""

from math import sqrt
from statistics import NormalDist

from msgspec import Struct

DOUBT = 0.05  # The significance level: the chance that any interval of one family misses its true value.


class Interval(Struct, frozen=True):
    value: float
    low: float
    high: float

    def percent(self) -> str:
        return f"{self.value:.0%} ({self.low * 100:.0f} to {self.high * 100:.0f})"

    def points(self) -> str:
        value, low, high = (f"{round(each * 100):+d}" for each in (self.value, self.low, self.high))
        return f"{value} points ({low} to {high})"


def rate(hits: float, tries: int, doubt: float = DOUBT) -> Interval:
    """Wilson's interval. A draw may count as half a hit, which only makes it more cautious."""
    if not tries:
        return Interval(0, 0, 1)
    z, share = deviations(doubt), hits / tries
    middle = (hits + z * z / 2) / (tries + z * z)
    reach = z * sqrt(tries * share * (1 - share) + z * z / 4) / (tries + z * z)
    return Interval(share, max(0, middle - reach), min(1, middle + reach))


def difference(gained: int, lost: int, pairs: int, doubt: float = DOUBT) -> Interval:
    """Tango's interval for paired games, of which `gained` were won only with a thing and `lost` only without it."""
    if not pairs:
        return Interval(0, -1, 1)
    z = deviations(doubt)
    return Interval((gained - lost) / pairs, -_highest(lost, gained, pairs, z), _highest(gained, lost, pairs, z))


def deviations(doubt: float) -> float:
    return NormalDist().inv_cdf(1 - doubt / 2)


def _highest(gained: int, lost: int, pairs: int, z: float) -> float:
    """The largest true difference from which the observed one lies within z standard errors."""
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(40):
        true = (low + high) / 2
        b = (2 * pairs - gained + lost) * true - gained - lost
        likeliest_loss = (sqrt(max(0, b * b + 8 * pairs * lost * true * (1 - true))) - b) / (4 * pairs)
        error = sqrt(max(0, pairs * (2 * likeliest_loss + true * (1 - true))))
        low, high = (true, high) if pairs * true - (gained - lost) <= z * error else (low, true)
    return high
