from shrinehold.core import Setup
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.lab.survey import match_ups, survey
from shrinehold_tools.simulation.games import Fixture, Picks, Played


def siege(outcome, day, **taken):
    picks = Picks(["watchtower", "slingers", *taken], taken)
    result = {"outcome": outcome, "day": day} | dict.fromkeys(BENCHES["siege"].splits, "any")
    return Played(Fixture(Setup(), "greedy"), result, [picks])


def test_it_finds_the_card_that_is_never_taken_and_the_one_that_always_wins_and_the_days_of_the_losses(content):
    games = [siege("win", 20, watchtower=1, cannon=1), siege("loss", 7, watchtower=1), siege("loss", 9)] * 100
    found = survey(BENCHES["siege"](content), games)
    assert [(each.card, each.surely_shunned) for each in found.shunned] == [("slingers", True)]
    assert [each.card for each in found.winners][:1] == ["cannon"]
    assert found.losses == {7: 100, 9: 100}


def test_a_late_card_is_no_winner_just_because_only_winners_live_to_see_it(content):
    found = survey(BENCHES["siege"](content), [siege("win", 20, cannon=15), siege("loss", 7)] * 100)
    assert found.winners == []


def test_a_match_up_joins_both_seatings_and_a_draw_counts_half():
    results = [("mage", "druid", "win"), ("druid", "mage", "loss"), ("druid", "mage", "draw"), ("druid", "mage", "win")]
    duels = [Played(Fixture(Setup(), "greedy"), {"hero": a, "rival": b, "outcome": end}) for a, b, end in results]
    (only,) = match_ups(duels)
    assert (only.hero, only.rival, only.share.games, only.share.won.value) == ("druid", "mage", 4, 1.5 / 4)
