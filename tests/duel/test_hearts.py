import pytest

from shrinehold.duel import hearts
from shrinehold.duel.play import vitals
from tests.duel.table import Table, letters, row


@pytest.mark.parametrize(
    ("rule", "before", "points", "after"),
    [
        ("the right-most full heart goes first", "rn-e", 1, "rn-"),
        ("red empties and the others vanish", "rrne", 3, "r-"),
        ("stone takes the rest", "rrsr", 4, "rr-"),
        ("one stone heart a hit", "rss", 9, "rs"),
        ("a run goes for one point", "rrccc", 2, "r-"),
        ("an empty heart breaks a run", "cc-cc", 1, "cc-"),
        ("so does any other", "ccnc", 1, "ccn"),
    ],
)
def test_damage_takes_hearts_by_their_kind(rule, before, points, after):
    assert hearts.damaged(row(before), points) == row(after)


def test_healing_refills_from_the_left_and_adds_no_heart():
    assert hearts.healed(row("-n--"), 2) == row("rnr-")
    assert hearts.healed(row("r-"), 5) == row("rr")


def test_the_dead_leave_the_board_and_nothing_more_happens_to_them():
    table = Table()
    foe = table.foe((2, 3), "r-")
    table.play("spark", foe.cell)
    vitals.heal(table.world, foe, 1), vitals.gain(table.world, foe, "stone")
    assert letters(foe) == "--" and table.world.free((2, 3)) and table.world.entity(foe.id) is None


@pytest.mark.parametrize(
    ("under", "flying", "then"), [(".", False, "nature"), (".", True, "default"), ("e", False, "energy")]
)
def test_a_nature_heart_lost_to_damage_seeds_a_default_tile_unless_its_owner_flies(under, flying, then):
    table = Table()
    table.lay(under, (2, 3))
    foe = table.foe((2, 3), "rn", statuses=["flight"] * flying)
    table.play("spark", foe.cell)
    assert (table.world.tile((2, 3)), letters(foe)) == (then, "r")


def test_a_nature_heart_lost_to_the_curse_seeds_nothing():
    table = Table()
    table.play("hex", table.foe((2, 3), "rn").cell)
    assert not table.tiles("nature")


def test_a_row_holds_at_most_20_hearts():
    assert hearts.gained(row("r" * 19), "stone", 3) == row("r" * 19 + "s")
