from shrinehold.duel.actions import Attack, Move, Turn, Undo
from tests.duel.table import Table, letters


def test_a_step_costs_1_and_turns_the_entity_that_way():
    table = Table()
    walker = table.put((2, 2))
    table.do(Move(walker.id, (2, 0)))
    assert (walker.cell, walker.energy, walker.facing) == ((2, 0), 1, "north")
    assert "not the energy" in table.refusal(Move(walker.id, (3, 1)))


def test_nobody_walks_through_another_or_off_the_board():
    table = Table()
    walker = table.put((0, 0))
    table.put((1, 0)), table.foe((0, 1))
    assert not table.game.view().routes(walker)
    assert table.refusal(Move(walker.id, (1, 0))) == table.refusal(Move(walker.id, (-1, 0))) == "That cell is not free."


def test_a_stone_heart_makes_a_step_cost_2_flying_or_not():
    table = Table()
    for walker in table.put((2, 2), "rs"), table.put((4, 4), "sr", statuses=["flight"]):
        assert {route.cost for route in table.game.view().routes(walker).values()} == {2}


def test_turning_on_the_spot_is_free_once_a_turn():
    table = Table()
    walker = table.put((2, 2), energy=0)
    table.do(Turn(walker.id, "south"))
    assert walker.facing == "south" and "already" in table.refusal(Turn(walker.id, "west"))
    table.end(2)
    assert table.refusal(Turn(walker.id, "west")) is None


def test_energy_hearts_pay_the_rest_from_the_right_but_never_the_last_full_heart():
    table = Table()
    walker, frail = table.put((0, 0), "ere", energy=1), table.put((0, 6), "-ee", energy=0)
    table.do(Move(walker.id, (2, 0)))
    assert (letters(walker), walker.energy) == ("er", 0)
    assert table.refusal(Move(frail.id, (2, 6))) and not table.refusal(Move(frail.id, (1, 6)))


def test_a_tile_on_the_way_changes_what_the_next_step_costs():
    table = Table()
    table.lay("c", (1, 0), (1, 6))
    heavy, lit = table.put((0, 0), "rs"), table.put((0, 6), "re", energy=1)
    assert table.game.view().routes(heavy)[2, 0].cost == 3
    assert (2, 6) not in table.game.view().routes(lit)


def test_of_equal_ways_the_one_that_leaves_the_best_hearts_is_taken():
    for bad, good in [((1, 0), (0, 1)), ((0, 1), (1, 0))]:
        table = Table()
        table.lay("c", bad)
        walker = table.put((0, 0))
        assert table.game.view().routes(walker)[1, 1].path == (good, (1, 1))


def test_moves_and_turns_that_showed_and_set_off_nothing_can_be_undone_in_order():
    table = Table()
    walker = table.put((2, 2), "re", energy=1)
    before = table.game.save()
    for action in Move(walker.id, (2, 0)), Turn(0, "south"), Move(0, (2, 3)), Undo(), Undo(), Undo():
        table.do(action)
    assert table.game.save() == before and table.refusal(Undo())


def test_a_move_cannot_be_undone_after_a_tile_has_acted_or_anything_else_was_done():
    table = Table()
    table.lay("n", (2, 1))
    walker, foe = table.put((2, 2)), table.foe((1, 4))
    table.do(Move(walker.id, (2, 0)))
    assert table.refusal(Undo())
    table.do(Move(0, (1, 3)))
    table.do(Attack(0, foe.cell))
    assert table.refusal(Undo())


def test_nobody_orders_the_others_entities():
    assert "your own" in Table().refusal(Move(1, (5, 3)))
