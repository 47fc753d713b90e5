import random

import pytest

from shrinehold.core import Setup
from shrinehold_tools.lab.intervals import DOUBT
from shrinehold_tools.lab.trials import NO_ROOM, UNDECIDED, judge, looks
from shrinehold_tools.simulation.games import Fixture, Picks, Played


def game(outcome, taken=True):
    return Played(Fixture(Setup(), "greedy"), {"outcome": outcome}, [Picks(["card"], {"card": 1} if taken else {})])


GAINED, LOST = (game("win"), game("loss")), (game("loss"), game("win"))
ALIKE, SHUNNED = (game("win"), game("win")), (game("win", taken=False), game("win"))
BOTH_LOST = (game("loss"), game("loss"))


@pytest.mark.parametrize(
    ("pairs", "verdict"),
    [
        ([GAINED] * 20 + [ALIKE] * 20, "overpowered"),
        ([LOST] * 20 + [ALIKE] * 20, "useless"),
        ([SHUNNED] * 100, "useless"),
        ([GAINED, LOST] * 10 + [ALIKE, BOTH_LOST] * 90, "fair"),
        ([GAINED, LOST] * 5 + [ALIKE] * 190, NO_ROOM),
        ([BOTH_LOST] * 200, NO_ROOM),
        ([GAINED] * 2 + [ALIKE] * 2, UNDECIDED),
        ([SHUNNED] * 20, UNDECIDED),
        ([], UNDECIDED),
    ],
)
def test_a_verdict_needs_the_whole_interval_on_its_side(pairs, verdict):
    assert judge("card", pairs, 0.1, DOUBT).verdict == verdict


def test_what_a_player_does_not_choose_makes_the_game_too_easy_or_too_hard():
    assert [judge("rule", [each] * 20, 0.1, DOUBT, "rule").verdict for each in (GAINED, LOST)] == [
        "too easy",
        "too hard",
    ]


@pytest.mark.parametrize("most", [1, 49, 50, 400, 1_000_000])
def test_all_looks_at_all_cards_share_one_doubt(most):
    planned = list(looks(most, cards=7))
    assert planned[-1][0] == most and planned == sorted(planned)
    assert 7 * sum(doubt for _, doubt in planned) == pytest.approx(DOUBT)


def test_looking_again_and_again_at_many_cards_that_lie_at_the_threshold_seldom_flags_one():
    dice, alarms = random.Random(1), 0
    for _ in range(100):
        cards = [dice.choices([GAINED, LOST, ALIKE], [0.25, 0.15, 0.6], k=200) for _ in range(5)]
        alarms += any(judge("card", card[:n], 0.1, doubt).flagged for n, doubt in looks(200, 5) for card in cards)
    assert alarms <= 5
