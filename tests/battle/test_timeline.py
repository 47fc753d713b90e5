import pytest

from shrinehold.battle.actions import Choose, EndTurn, SetTies
from shrinehold.core import Refused
from tests.battle.arena import Arena, dummy, unit


def lined_up(content, friends, foes, **more):
    sides = [
        [dummy(column, row, name=name, speed=speed) for row, (name, speed) in enumerate(side.items())]
        for column, side in ((0, friends), (11, foes))
    ]
    return Arena(content, *sides, opened=True, **more)


def names(arena, count):
    return " ".join(name for name, _ in arena.order(count))


def test_a_unit_waits_its_speed_between_turns_and_the_higher_speed_value_wins_a_tie(content):
    order = lined_up(content, {"A": 50}, {"B": 75}).order(7)
    assert order == [("A", 50), ("B", 75), ("A", 100), ("B", 150), ("A", 150), ("A", 200), ("B", 225)]


def test_the_constant_is_added_to_a_wait_which_is_at_least_1(content):
    assert lined_up(content, {"A": 50}, {"B": 75}, constant=25).order(3) == [("A", 75), ("B", 100), ("A", 150)]
    assert lined_up(content, {"A": 50}, {"B": 75}, constant=-60).order(3) == [("A", 1), ("A", 2), ("A", 3)]


def test_the_sides_alternate_in_a_tie_and_the_initiative_then_passes(content):
    arena = lined_up(content, {"A": 50, "B": 50, "C": 50}, {"X": 50})
    assert names(arena, 12) == "A X B C X A B C A X B C"


def test_a_tie_within_one_side_leaves_the_initiative_where_it_is(content):
    arena = lined_up(content, {"A": 30, "B": 30, "C": 50}, {"X": 50})
    assert names(arena, 4) == "A B C X"


def test_two_ties_at_one_time_each_pass_the_initiative(content):
    arena = lined_up(content, {"A": 100, "b": 50}, {"X": 100, "y": 50})
    assert names(arena, 6) == "b y X A b y"


def test_alphabetical_order_ignores_letter_case(content):
    assert names(lined_up(content, {"Cedar": 50, "ash": 50, "Birch": 50}, {"X": 99}), 3) == "ash Birch Cedar"


def test_dice_order_each_tie_anew_and_the_timeline_shows_their_roll(content):
    arena = lined_up(content, {"A": 50, "B": 50}, {"X": 999}, ties="dice")
    shown = [arena.units[turn.unit].name for turn in arena.view.coming(24)]
    assert shown == names(arena, 24).split()
    assert set(shown[::2]) == {"A", "B"}


def test_ask_waits_for_the_player_to_choose_among_the_tied(content):
    arena = lined_up(content, {"A": 50, "B": 50, "C": 60}, {"X": 99}, ties="ask")
    assert (arena.state.phase, arena.view.options()) == ("tie", [Choose(0), Choose(1)])
    assert [turn.asked for turn in arena.view.coming(3)] == [True, False, False]
    for wrong in (EndTurn(), Choose(2)):
        with pytest.raises(Refused):
            arena.do(wrong)
    arena.do(Choose(1))
    assert names(arena, 3) == "B A C"


def test_a_new_rule_for_ties_settles_the_tie_that_is_being_asked_about(content):
    arena = lined_up(content, {"A": 50, "B": 50}, {"X": 999}, ties="ask")
    assert arena.state.phase == "tie"
    arena.do(SetTies("alphabetical"))
    assert (arena.state.phase, names(arena, 4)) == ("turn", "A B A B")


def hasted(content):
    mage = unit("mage_class", 0, name="M", speed=900, skills=("time_warp",), items=("haste_draught",))
    arena = Arena(content, [mage, dummy(1, name="A", speed=75)], [dummy(11, name="X", speed=999)])
    arena.use(arena.units[1], "time_warp")
    return arena


def test_haste_halves_what_is_left_and_each_wait_rounding_up_until_it_ends(content):
    # It lasts three turns. The wait after the third is set once it has ended.
    assert [time for _, time in hasted(content).order(6)] == [0, 38, 76, 114, 189, 264]


def test_haste_does_not_stack(content):
    arena = hasted(content)
    arena.state.interactions = 1
    arena.use(arena.units[1], "haste_draught")
    assert [time for _, time in arena.order(3)] == [0, 38, 76]


def test_a_hasted_unit_has_the_lower_speed_value_in_a_tie(content):
    mage = unit("mage_class", 0, name="M", speed=900, skills=("time_warp",))
    arena = Arena(content, [mage, dummy(1, name="A", speed=100)], [dummy(11, name="X", speed=100)])
    arena.use(arena.units[1], "time_warp")
    assert arena.order(4) == [("M", 0), ("A", 50), ("X", 100), ("A", 100)]
