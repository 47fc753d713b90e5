import pytest

from shrinehold.core import BadSetup
from shrinehold.duel.actions import EndTurn, Move, Play
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.game import Duel
from shrinehold.duel.setup import DuelSetup
from tests.duel.table import CONTENT, Table, letters, row


def start(**setup):
    return Duel.start(CONTENT, DuelSetup(**{"first": 0, **setup}))


@pytest.mark.parametrize("size", [7, 9])
def test_each_size_has_several_boards_that_favour_neither_seat(size):
    boards = [board.tiles(CONTENT) for board in CONTENT.of(Board).values() if board.size == size]
    assert len(boards) >= 3 and all(tiles == tiles[::-1] for tiles in boards)
    assert {tuple(start(seed=seed, size=size).world.state.tiles) for seed in range(30)} == set(map(tuple, boards))


def test_nothing_changes_the_middle():
    table = Table()
    table.put((3, 3), "rn")
    table.play("paving", (3, 2))
    table.end()
    table.play("flame_burst", (3, 3))
    assert table.world.tile((3, 3)) == "default"
    table.other.hand = ("paving",)
    assert "cannot be changed" in table.refusal(Play("paving", (3, 3)))


@pytest.mark.parametrize(("round", "lost"), [(7, 0), (8, 3)])
def test_from_round_8_ending_a_turn_on_the_middle_hurts_the_other_hero(round, lost):
    table = Table(round=round)
    table.put((3, 3))
    table.end(2)
    assert (table.rival.hearts.count("empty"), table.hero.hearts.count("empty")) == (lost, 0)


def test_from_round_15_a_hero_takes_1_each_turn_and_neither_heals_nor_gains():
    table = Table(round=14)
    table.hero.hearts, friend = row("rrr"), table.put((1, 1), "r-")
    table.end()
    assert "empty" not in table.rival.hearts
    table.end()
    table.lay("p", (1, 3))
    table.lay("n", (2, 3))
    table.do(Move(0, (2, 3)))
    for card, cell in [("healing_draught", (2, 3)), ("barkskin", (2, 3)), ("healing_draught", (1, 1))]:
        table.play(card, cell)
    assert (letters(table.hero), letters(friend)) == ("rr-", "rr")


def test_killing_the_other_hero_wins_and_both_at_once_is_a_draw():
    table = Table()
    table.rival.hearts = row("r")
    table.do(Move(0, (3, 3)))
    table.play("spark", (6, 3))
    assert table.game.outcome == "win" and table.game.legal() == [] and table.refusal(EndTurn())
    table = Table()
    table.hero.hearts = table.rival.hearts = row("r")
    table.hero.energy = 4
    table.foe((5, 3), card="bomb_top")
    table.do(Move(0, (4, 3)))
    table.play("spark", (5, 3))
    assert table.game.outcome == "draw"


def test_hands_start_at_4_and_5_and_each_turn_draws_1_while_the_deck_lasts():
    game = start()
    sides = game.world.state.sides
    assert [(len(side.hand), len(side.deck)) for side in sides] == [(4 + 1, 15), (5, 15)]
    manas = []
    for hero in game.world.state.entities[:2]:
        hero.hearts = row("r" * 20)
    del game.world.state.entities[2:]
    game.world.survey()
    for _ in range(32):
        manas.append(sides[game.seat].mana)
        sides[game.seat].mana = 0
        game.apply(EndTurn())
    assert [(len(side.hand), len(side.deck)) for side in sides] == [(20 + 1, 0)] * 2  # And the signature card.
    assert manas[::2] == [1, 2, 3, 4, 5, 6, 7, *[8] * 9]
    assert manas[1::2] == [2, 3, 4, 5, 6, 6, 7, *[8] * 9]  # With its head start.


def test_a_card_costs_mana_and_a_given_one_is_free_once():
    table, price = Table(), CONTENT["hill_ogre"].mana
    table.own.hand, table.own.mana = ("hill_ogre", "squire"), 2
    assert table.refusal(Play("hill_ogre", (1, 3))) == f"Hill Ogre costs {price} mana, and you have 2."
    assert "Too far" in table.refusal(Play("squire", (3, 3)))
    table.do(Play("squire", (1, 4)))
    assert (table.own.mana, table.own.hand, table.own.discard) == (1, ("hill_ogre",), ("squire",))
    game = start(hero="mage", give=("hill_ogre",))
    game.apply(Play("hill_ogre", (1, 3)))
    assert (game.world.state.sides[0].mana, game.world.state.sides[0].gifts) == (1, ())


def test_a_summon_arrives_with_1_energy_unless_it_has_charge_or_is_an_automate():
    table = Table()
    cards = {"hill_ogre": (1, 3), "griffin": (0, 2), "iron_top": (0, 4)}
    assert [table.play(*each).energy for each in cards.items()] == [1, 3, 3]


def test_an_entity_regains_1_in_its_owners_turn():
    table = Table()
    ogre = table.play("hill_ogre", (1, 3))
    ogre.energy = table.hero.energy = 0
    table.end()
    assert ogre.energy == 0
    table.end()
    assert (ogre.energy, table.hero.energy) == (1, 2)
    table.end(6)
    assert ogre.energy == 3


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ({"size": 8}, "7 or 9"),
        ({"hero": "druidd"}, "did you mean 'druid'"),
        ({"rival": "goblin"}, "no hero 'goblin'"),
        ({"board": "glade", "size": 9}, "is 7 cells a side"),
        ({"give": ("watchtower",)}, "no duel card"),
        ({"deck": ("squire",)}, "add 19"),
    ],
)
def test_a_setup_that_cannot_be_played_says_why(setup, says):
    with pytest.raises(BadSetup, match=says):
        start(**setup)
