import pytest

from shrinehold.content.library import Content
from shrinehold.duel.actions import Move, Play
from tests.duel.table import Table, letters, marks_at
from tests.rules.duels import content_with, defined


@pytest.mark.parametrize(
    ("tile", "before", "after"),
    [
        (".", "r-", "r-"),
        ("n", "r-", "r-n"),
        ("n", "nr", "nr"),
        ("c", "rrsc-", "rccc-"),
        ("C", "rrr", "rcc"),
        ("s", "r-", "r-"),
        ("p", "r--", "rr-"),
    ],
)
def test_two_tiles_act_on_whoever_passes_over_them_unless_it_flies(tile, before, after):
    table = Table()
    table.lay(tile, (1, 0), (2, 0), (1, 6), (2, 6))
    walker, flier = table.put((0, 0), before, energy=9), table.put((0, 6), before, energy=9, statuses=["flight"])
    table.do(Move(walker.id, (3, 0))), table.do(Move(flier.id, (3, 6)))
    assert (letters(walker), letters(flier)) == (after, before)


def test_a_tile_that_changes_under_an_entity_does_not_act():
    table = Table()
    foe = table.foe((2, 3))
    table.play("blight", foe.cell)
    assert letters(foe) == "rrr" and foe.cell in table.tiles("cursed")


@pytest.mark.parametrize(("tile", "kin", "native"), [("n", "sapling", "grey_wolf"), ("c", "cultist", "skeleton_guard")])
def test_only_kin_are_summoned_on_their_tile_and_natives_only_there(tile, kin, native):
    table = Table()
    table.lay(tile, (2, 3), (1, 2), (0, 4))
    table.own.hand = ("squire", "squire", kin, native)
    assert "Only" in table.refusal(Play("squire", (2, 3)))
    assert "needs a" in table.refusal(Play(native, (1, 3)))
    for card, cell in [(kin, (2, 3)), (native, (1, 2)), ("squire", (0, 4))]:  # The last is directly beside the hero.
        assert table.refusal(Play(card, cell)) is None


def test_an_entity_enters_the_tile_that_it_is_summoned_on():
    table = Table()
    table.lay("c", (1, 3))
    assert letters(table.play("squire", (1, 3))) == "rc"


def test_a_source_marks_a_tile_beside_its_curse_each_turn_and_takes_it_at_the_end():
    table = Table()
    table.lay("C", (0, 0))
    table.lay("s", (0, 1), (1, 1), (2, 1), (3, 0))
    table.lay("c", (6, 6))  # It has no source, and does not grow.
    table.end()
    assert (table.marks, table.tiles("cursed")) == (((1, 0),), {(6, 6)})
    table.end()
    assert (table.marks, table.tiles("cursed")) == (((2, 0),), {(6, 6), (1, 0)})
    table.end()
    assert (table.marks, table.tiles("cursed")) == ((), {(6, 6), (1, 0), (2, 0)})


def test_an_energy_tile_gives_1_more_up_to_the_maximum():
    table = Table()
    table.lay("e", (1, 1), (2, 2), (4, 4))
    standing = [
        table.put((1, 1), energy=0),
        table.put((2, 2), energy=2),
        table.put((4, 4), energy=0, statuses=["flight"]),
    ]
    table.end(2)
    assert [each.energy for each in standing] == [2, 3, 1]


def test_stone_cannot_be_changed_even_once_marked():
    table = Table()
    table.state.marks = marks_at((1, 1))
    table.play("paving", (1, 1)), table.play("wild_growth", (2, 2))
    table.end()
    assert len(table.tiles("stone")) == 5 and not table.tiles("cursed")


def test_entering_pink_unhurt_does_not_use_it_up_and_a_new_turn_renews_it():
    table = Table()
    table.lay("p", (1, 0), (2, 0), (3, 0), (4, 0))
    walker = table.put((0, 0), "rrr", energy=9, max_energy=9)
    table.do(Move(walker.id, (1, 0)))
    walker.hearts = ("red", "empty", "empty")
    table.do(Move(walker.id, (2, 0))), table.do(Move(walker.id, (3, 0)))
    assert letters(walker) == "rr-"
    table.end(2)
    table.do(Move(walker.id, (4, 0)))
    assert letters(walker) == "rrr"


def test_a_walk_is_planned_with_a_status_that_a_tile_on_the_way_gives():
    mud = defined("tiles", "triggers: [{when: enter, effects: [{do: apply, status: muddy, to: self}]}]", "mud")
    table = Table(content=Content([*content_with(muddy="adds: {step_cost: 2}"), mud]))
    table.world.lay((1, 0), "mud")
    walker = table.put((0, 0))
    table.put((0, 1))
    assert table.refusal(Move(walker.id, (2, 0))) and not table.refusal(Move(walker.id, (1, 0)))
