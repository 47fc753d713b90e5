from math import comb

import pytest

from shrinehold_tools.lab.intervals import difference, rate


def test_a_rate_has_wilsons_interval():
    found = rate(81, 263)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert rate(0, 20).high == pytest.approx(0.1611, abs=1e-4)


@pytest.mark.parametrize(("gains", "losses"), [(0.2, 0.2), (0.3, 0.1), (0.1, 0), (0.02, 0.5), (0.01, 0.01)])
def test_the_interval_of_a_difference_holds_the_truth_as_often_as_it_says(gains, losses):
    pairs, held = 40, 0
    for gained in range(pairs + 1):
        for lost in range(pairs + 1 - gained):
            found = difference(gained, lost, pairs)
            ways = comb(pairs, gained) * comb(pairs - gained, lost)
            chance = ways * gains**gained * losses**lost * (1 - gains - losses) ** (pairs - gained - lost)
            held += chance * (found.low <= gains - losses <= found.high)
    assert held > 0.94


def test_pairs_that_end_alike_narrow_the_interval():
    alike, unlike = difference(0, 0, 100), difference(25, 25, 100)
    assert alike.high == -alike.low == pytest.approx(0.037, abs=0.001)
    assert unlike.high == pytest.approx(0.137, abs=0.002)


def test_no_games_tell_nothing():
    assert (difference(0, 0, 0).low, difference(0, 0, 0).high, rate(0, 0).low, rate(0, 0).high) == (-1, 1, 0, 1)
