"""What a preview points at."""

from shrinehold.duel.actions import Attack, Move, Play
from shrinehold.duel.fates import Fate, fates
from tests.duel.table import Table


def test_each_heart_is_followed_through_all_that_an_action_does():
    table = Table()
    table.lay("n", (1, 0))
    table.lay("c", (2, 0))
    table.lay("p", (3, 0))
    walker = table.put((0, 0), "e-re", energy=2)
    assert fates(table.game.view().preview(Move(walker.id, (3, 0))).events)[walker.id] == [
        Fate("energy", "energy"),
        Fate("empty", "red"),
        Fate("red", "red"),
        Fate("energy", None),
        Fate(None, "cursed"),
    ]


def test_a_run_of_cursed_hearts_is_seen_to_go_together():
    table = Table()
    foe, table.own.hand = table.foe((2, 3), "c-rcc"), ("soul_drain",)
    row = fates(table.game.view().preview(Play("soul_drain", foe.cell)).events)[foe.id]
    assert [fate.lost for fate in row] == [False, False, True, True, True]


def test_a_distant_target_is_approached_from_where_it_cannot_answer():
    table = Table()
    attacker, foe = table.put((1, 1), energy=5), table.foe((3, 1))
    view = table.game.view()
    assert view.watched_by(foe) == [(2, 1)]
    move, blow = view.assault(attacker, foe)
    assert move.cell in [(3, 0), (3, 2)] and blow == Attack(attacker.id, foe.cell)
