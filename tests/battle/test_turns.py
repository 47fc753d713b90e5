import pytest

from shrinehold.battle.actions import EndTurn, Move, Undo, Use, Withdraw
from shrinehold.battle.events import Hurt, Reacted
from shrinehold.core import Refused
from tests.battle.arena import PLENTY, Arena, at, dummy, of, unit


def test_a_unit_moves_interacts_and_moves_on_with_what_is_left(content):
    arena = Arena(content, [unit("knight_class", 0)], [dummy(3)])
    arena.move(2)
    assert arena.view.preview([Use(at(3))]).moves_left == 1
    arena.use(at(3))
    with pytest.raises(Refused, match="No interaction"):
        arena.use(at(3))
    with pytest.raises(Refused, match="cannot get there"):
        arena.move(0)
    arena.move(1)
    assert arena.view.options() == [EndTurn()]


def test_a_rogue_has_a_second_interaction(content):
    arena = Arena(content, [unit("rogue_class", 0)], [dummy(1)])
    arena.use(at(1))
    arena.use(at(1))
    assert (arena.units[1].health, arena.state.interactions) == (PLENTY - 8, 0)


def test_an_item_takes_the_interaction_and_is_used_up(content):
    arena = Arena(content, [unit("knight_class", 0, health=1, items=("healing_potion",) * 2)], [dummy(9)])
    for left in (1, 0):
        arena.use(at(0), "healing_potion")
        assert (len(arena.units[0].items), arena.state.interactions) == (left, 0)
        arena.until_turn_of(arena.units[0])
    with pytest.raises(Refused, match="None is left"):
        arena.use(at(0), "healing_potion")


def test_a_skill_rests_for_its_cooldown(content):
    arena = Arena(content, [unit("archer_class", 0, skills=("aimed_shot",))], [dummy(4)])
    ready = []
    for _ in range(4):
        if Use(at(4), "aimed_shot") in arena.view.options():
            ready.append(arena.units[0].turns)
            arena.use(at(4), "aimed_shot")
        arena.until_turn_of(arena.units[0])
    assert ready == [0, 3]


def test_healing_stops_at_the_maximum(content):
    arena = Arena(content, [unit("cleric_class", 0, health=20, skills=("healing_touch",))], [dummy(9)])
    arena.use(at(0), "healing_touch")
    assert arena.units[0].health == content["cleric_class"].health


@pytest.mark.parametrize(("ground", "cost"), [("grass", 1), ("brush", 1), ("woods", 2), ("hill", 2), ("shallows", 2)])
def test_ground_has_a_cost_which_a_flier_does_not_pay(content, ground, cost):
    for kind, paid in (("knight_class", cost), ("harpy", 1)):
        assert Arena(content, [unit(kind, 0)], [dummy(9)], grounds={at(1): ground}).view.routes()[at(1)].cost == paid


def test_a_unit_passes_friends_but_not_foes_rock_or_water_and_stops_on_none(content):
    wall = {at(1, row): "rock" if row < 4 else "water" for row in range(8) if row != 4}
    friend = Arena(content, [unit("rogue_class", 0), dummy(1)], [dummy(9)], grounds=wall).view.routes()
    foe = Arena(content, [unit("rogue_class", 0)], [dummy(1)], grounds=wall).view.routes()
    assert at(2) in friend and at(2) not in foe
    assert not {at(1), *wall} & {*friend, *foe}


@pytest.mark.parametrize(
    ("own", "theirs", "damage"),
    [("grass", "grass", 8), ("grass", "brush", 7), ("grass", "woods", 6), ("grass", "shallows", 9),
     ("hill", "grass", 10), ("hill", "hill", 8), ("grass", "hill", 8)],
)  # fmt: skip
def test_cover_and_height_change_damage(content, own, theirs, damage):
    arena = Arena(content, [unit("knight_class", 0)], [dummy(1)], grounds={at(0): own, at(1): theirs})
    assert of(arena.use(at(1)), Hurt)[0].amount == damage


def test_damage_counts_equipment_and_guard_and_is_at_least_1(content):
    knight = Arena(content, [unit("knight_class", 0, equipment=("great_axe",))], [unit("rock_golem", 1)])
    assert of(knight.use(at(1)), Hurt)[0].terms == (("base", 8), ("equipment", 4), ("guard", -4))
    rogue = Arena(content, [unit("rogue_class", 0)], [unit("rock_golem", 1)], grounds={at(1): "woods"})
    assert of(rogue.use(at(1)), Hurt)[0].amount == 1


@pytest.mark.parametrize(
    ("own", "between", "seen"),
    [("grass", "water", True), ("grass", "brush", True), ("grass", "woods", False), ("grass", "hill", False),
     ("grass", "rock", False), ("hill", "woods", True), ("hill", "rock", False)],
)  # fmt: skip
def test_a_shot_needs_a_line_of_sight(content, own, between, seen):
    arena = Arena(content, [unit("archer_class", 0)], [dummy(3)], grounds={at(0): own, at(1): between})
    assert arena.view.refusal(Use(at(3))) == (None if seen else "There is no line of sight.")


def test_a_hill_lengthens_a_shot_by_a_hex(content):
    for ground, refusal in (("hill", None), ("grass", "That is out of range.")):
        arena = Arena(content, [unit("archer_class", 0)], [dummy(4)], grounds={at(0): ground})
        assert arena.view.refusal(Use(at(4))) == refusal


def test_moves_can_be_undone_back_to_the_last_interaction(content):
    arena = Arena(content, [unit("rogue_class", 0)], [dummy(2)])
    arena.move(1)
    arena.use(at(2))
    before = arena.game.save()
    arena.move(0)
    arena.move(0, 3)
    arena.do(Undo())
    arena.do(Undo())
    assert arena.game.save() == before
    with pytest.raises(Refused):
        arena.do(Undo())


def test_a_move_that_has_triggered_something_cannot_be_undone(content):
    arena = Arena(content, [unit("knight_class", 1)], [dummy(2, reaction="opportunity_attack")])
    assert of(arena.move(0), Reacted)
    assert Undo() not in arena.game.legal()


def test_threatened_hexes_are_those_that_a_move_and_an_attack_reach(content):
    arena = Arena(content, [dummy(0)], [unit("knight_class", 11), unit("mage_class", 11, 0, skills=("flame_wave",))])
    knight, mage = (arena.view.threatened_by(each) for each in arena.units[1:])
    assert at(7) in knight and at(6) not in knight
    assert at(4, 0) in mage and at(3, 0) not in mage


def test_a_side_with_no_units_loses(content):
    arena = Arena(content, [unit("knight_class", 0)], [dummy(1, health=1)], goal="hold", banner=at(5))
    arena.use(at(1))
    assert (arena.game.outcome, arena.state.ending, arena.game.legal()) == ("win", "rout", [])


def test_if_both_sides_fall_at_once_nobody_wins(content):
    arena = Arena(content, [unit("mage_class", 0, health=1, skills=("flame_wave",))], [dummy(1, health=1)])
    arena.use(at(1), "flame_wave")
    assert arena.game.outcome == "draw"


def test_killing_the_leader_wins_when_that_is_the_goal(content):
    for goal, outcome in (("leader", "win"), ("rout", None)):
        arena = Arena(content, [unit("knight_class", 0)], [dummy(1, health=1), dummy(9)], goal=goal)
        arena.use(at(1))
        assert arena.game.outcome == outcome


def test_the_attacker_wins_by_ending_three_turns_on_the_banner_and_a_defender_does_not(content):
    for attacker, held, outcome in ((0, 3, "win"), (1, 0, None)):
        arena = Arena(content, [dummy(0, speed=10)], [dummy(9)], goal="hold", banner=at(1), attacker=attacker)
        arena.do(Move(at(1)))
        arena.order(3)
        assert (arena.state.held, arena.game.outcome) == (held, outcome)


@pytest.mark.parametrize(("attacker", "outcome"), [(0, "loss"), (1, "win")])
def test_at_the_time_limit_the_defender_wins_even_where_nobody_can_reach_anybody(content, attacker, outcome):
    wall = {at(5, row): "rock" for row in range(8)}
    arena = Arena(content, [dummy(0)], [dummy(11)], grounds=wall, attacker=attacker, limit=300)
    assert len(arena.view.coming(99)) == 7
    assert arena.order(7)[-1][1] == 300
    assert (arena.game.outcome, arena.state.ending) == (outcome, "time")


def test_a_side_that_withdraws_loses(content):
    arena = Arena(content, [dummy(0)], [dummy(11)])
    arena.do(Withdraw())
    assert arena.game.outcome == "loss"


def test_a_unit_that_falls_in_its_own_turn_gives_way_to_the_next(content):
    arena = Arena(content, [unit("knight_class", 0, health=1), dummy(9, speed=10)], [dummy(1, reaction="retaliate")])
    arena.use(at(1))
    assert (arena.units[0].health, arena.state.active) == (0, 1)
