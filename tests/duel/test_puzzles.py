import pytest

from shrinehold.duel.actions import EndTurn
from shrinehold.duel.definitions.scenarios import puzzles
from shrinehold.duel.game import Duel
from tests.duel.solver import only_attacks, solve
from tests.duel.table import CONTENT

PUZZLES = puzzles(CONTENT)


def test_there_are_twenty_puzzles_and_each_has_a_hint_and_leads_to_the_next():
    assert len(PUZZLES) >= 20 and all(each.hint and each.flavour for each in PUZZLES)
    assert [each.next for each in PUZZLES] == [*(each.id for each in PUZZLES[1:]), None]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_can_be_won_but_not_by_attacks_alone_or_by_ending_the_turn(puzzle):
    game = Duel.start(CONTENT, puzzle.game())
    assert solve(game) and not solve(game, only_attacks)
    game.apply(EndTurn())
    assert game.outcome == "loss"


def test_the_search_among_attacks_finds_a_win_that_needs_a_walk():
    game = Duel.start(CONTENT, CONTENT["puzzle_too_heavy"].game())
    for hero in game.world.state.entities:
        hero.hearts = ("red",)
    assert len(solve(game, only_attacks)) == 2


def test_a_puzzle_starts_as_it_is_written():
    state = Duel.start(CONTENT, CONTENT["puzzle_aim_the_top"].game()).world.state
    own, other = state.sides
    assert (state.seat, own.hand, own.deck, own.mana, other.hand) == (0, ("razor_top",), (), 4, ())
    assert (len(state.entities), state.entities[0].energy) == (3, 0)  # No energy has come back, and no top has arrived.
