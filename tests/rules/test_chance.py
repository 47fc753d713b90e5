import pytest

from shrinehold.duel import hearts
from shrinehold.duel.actions import Attack, Play
from shrinehold.rules.chance import MOST_OUTCOMES, branches
from tests.rules.duels import spell, table_with


def test_branches_are_every_way_that_the_dice_can_fall_with_its_odds():
    found = branches(lambda roller: roller.choose((1, 3)) and 1 + roller.choose((1, 1)))
    assert sorted(found) == [(0.25, 0), (0.375, 1), (0.375, 2)]


def test_of_too_many_branches_the_likeliest_are_kept():
    found = branches(lambda roller: sum(roller.choose((9, 1)) for _ in range(10)))
    assert len(found) == MOST_OUTCOMES and [each.result for each in found[:12]] == [0, *[1] * 10, 2]


def test_a_preview_shows_the_odds_and_is_the_same_whatever_the_dice_hold():
    table = table_with(nimble="adds: {dodge: 30}")
    attack = Attack(table.put((2, 2)).id, table.foe((3, 2), "r", statuses=["nimble"], facing="east").cell)
    seen, kills = set(), 0
    for dice in range(400):
        table.state.dice = dice
        preview, game = table.game.view().preview(attack), table.game.copy()
        seen.add(tuple((each.odds, len(each.after.state.entities)) for each in (preview, *preview.others)))
        game.apply(attack)
        kills += len(game.world.state.entities) == 3
    assert seen == {((0.7, 3), (0.3, 4))}
    assert kills == pytest.approx(280, abs=45)  # Five standard deviations.


def test_outcomes_that_come_to_the_same_are_one():
    table = table_with(spell("{do: hit, to: rival, if: {chance: 50}}, {do: hit, to: rival, if: {chance: 50}}"))
    table.own.hand = ("odd",)
    preview = table.game.view().preview(Play("odd"))
    outcomes = {hearts.full(each.after.entity(1).hearts): each.odds for each in (preview, *preview.others)}
    assert outcomes == {10: 0.25, 9: 0.5, 8: 0.25}
