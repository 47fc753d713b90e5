import pytest

from shrinehold.bots.duel.greedy import GreedyDuellist
from shrinehold.bots.duel.judgement import VICTORY, judge
from shrinehold.core import Setup
from shrinehold.duel.actions import EndTurn
from shrinehold.modes import start_match
from tests.duel.table import CONTENT, Table, letters, row


@pytest.mark.parametrize("games", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_greedy_beats_random_in_nine_games_of_ten_from_either_seat(games):
    wins = 0
    for seed in range(games):
        first, second = ("random", "greedy") if seed % 2 else ("greedy", "random")
        match = start_match(CONTENT, Setup(mode="duel", seed=seed, size=(7, 9)[seed % 4 // 2], opponent=second), first)
        match.play_out()
        wins += match.game.outcome == ("loss" if seed % 2 else "win")
    assert wins >= 0.9 * games


def play_turn(table):
    bot = GreedyDuellist(0)
    while not table.game.over and (action := bot.choose(table.game.view())) != EndTurn():
        table.do(action)


def test_greedy_walks_up_to_strike_the_last_blow():
    table = Table()
    table.rival.hearts = row("r")
    table.put((3, 3))
    play_turn(table)
    assert table.game.outcome == "win"


def test_greedy_strikes_from_where_it_is_not_answered():
    table = Table()
    attacker, foe = table.put((2, 0), "rr", energy=2), table.foe((3, 1), "rr", weapon={"attack": 5})
    table.hero.energy = 0
    play_turn(table)
    assert (letters(attacker), letters(foe)) == ("rr", "r-")


def test_thinking_in_slices_gives_the_same_game():
    whole, sliced = (start_match(CONTENT, Setup(mode="duel", seed=4, opponent="random"), "greedy") for _ in range(2))
    whole.play_out()
    slices = 0
    while not sliced.finished:
        slices += len(list(sliced.ponder()))
        sliced.step(1)
    assert sliced.result_line() == whole.result_line() and slices > len(sliced.moves)


@pytest.mark.parametrize("hearts", ["c" * 20, "s" * 20, "e", "-" * 19 + "c"])
def test_any_row_of_hearts_is_worth_more_than_none(hearts):
    table = Table()
    table.hero.hearts = row(hearts)
    assert -VICTORY < judge(table.arena, 0) < VICTORY
