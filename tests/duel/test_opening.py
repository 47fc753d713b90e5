"""The mulligan, the late game's card, and how a duel ends."""

from collections import Counter

import pytest

from shrinehold.core import Refused
from shrinehold.duel.actions import Attack, Concede, EndTurn, Mulligan, Turn
from shrinehold.duel.game import Duel
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.sight import witnessed
from tests.duel.table import CONTENT, Table, row


def start(**setup):
    return Duel.start(CONTENT, DuelSetup(**{"first": 0, "hero": "mage", "rival": "druid", **setup}))


def test_a_mulligan_draws_from_the_top_before_it_shuffles_the_old_cards_in():
    game = start()
    side = game.world.state.sides[0]
    hand, deck = side.hand, side.deck
    news = game.apply(Mulligan((0, 3)))
    assert side.hand == (deck[0], hand[1], hand[2], deck[1], hand[4])
    assert Counter(side.hand + side.deck) == Counter(hand + deck)
    assert [(each.seat, each.cards) for each in witnessed(news, 1)] == [(0, 2)]


@pytest.mark.parametrize("first", [Mulligan(), Turn(0, "north")])
def test_each_player_has_one_mulligan_and_only_as_the_first_action(first):
    game = start()
    game.apply(first)
    with pytest.raises(Refused, match="first action"):
        game.apply(Mulligan((0,)))
    game.apply(EndTurn())
    assert game.view().may_mulligan and not game.view(0).may_mulligan


def test_there_is_no_mulligan_in_a_scenario_or_beside_a_given_card():
    games = start(give=("squire",)), Duel.start(CONTENT, CONTENT["the_bone_court"].game())
    assert not any(game.view().may_mulligan for game in games)


def test_each_seat_plays_the_deck_that_it_chose_and_a_rival_without_one_that_of_its_level():
    own, other = (CONTENT[id].builds[0].cards for id in ("mage", "druid"))
    sides = start(deck=own, rival_deck=other, opponent="human").world.state.sides
    assert [Counter(side.hand + side.deck) for side in sides] == [Counter(own), Counter(other)]
    side = start(rival_level=3).world.state.sides[1]
    assert Counter(side.hand + side.deck) == Counter(CONTENT["druid"].deck_at(3, CONTENT))


def test_from_round_8_the_signature_card_comes_to_a_hand_that_lacks_it():
    table = Table(round=6)
    table.own.signature, table.own.deck = "comet", ()
    hands = []
    for _ in range(3):
        table.end(2)
        hands.append(table.own.hand)
    assert hands == [(), ("comet",), ("comet",)] and start().world.state.sides[0].signature == "comet"


@pytest.mark.parametrize(("turns", "outcome"), [(0, "loss"), (1, "win")])
def test_whoever_concedes_loses(turns, outcome):
    table = Table()
    table.end(turns)
    table.do(Concede())
    assert (table.game.outcome, table.state.conceded, table.game.summary()["ending"]) == (outcome, turns, "conceded")


def test_a_concession_in_the_late_rounds_is_still_one():
    table = Table(round=15)
    table.do(Concede())
    assert table.game.summary()["ending"] == "conceded"


@pytest.mark.parametrize(("round", "ending"), [(14, "knockout"), (15, "clock")])
def test_the_ending_is_the_clock_once_that_has_begun_to_hurt(round, ending):
    table = Table(round=round)
    table.rival.hearts = row("r")
    assert table.game.summary()["ending"] is None
    table.put((5, 3))
    table.do(Attack(2, (6, 3)))
    assert table.game.summary()["ending"] == ending
