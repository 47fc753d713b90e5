from shrinehold.duel.actions import Attack, Move
from shrinehold.duel.board.compass import around
from tests.duel.table import Table, darken


def threat(table, foe):
    view = table.game.view(0)
    return view.threat(view.world.entity(foe.id))


def test_a_threat_counts_the_energy_that_comes_back_and_keeps_some_for_the_blow():
    table = Table()
    found = threat(table, table.foe((3, 1), energy=1))
    assert found.walk == found.strike == set(around(7, (3, 1), 2)) - {(3, 1)}


def test_a_threat_is_just_what_the_rules_then_allow():
    table = Table()
    table.lay("e", (4, 2))
    table.lay("c", (3, 2))
    foe = table.foe((4, 2), "rs", energy=2, max_energy=5)
    for cell in (2, 1), (4, 4), (1, 2), (5, 0):
        table.put(cell)
    found = threat(table, foe)
    table.end()
    walks = [each for each in table.game.legal() if isinstance(each, Move) and each.entity == foe.id]
    struck = set()
    for walk in walks:
        (game := table.game.copy()).apply(walk)
        struck |= {each.cell for each in game.legal() if isinstance(each, Attack) and each.entity == foe.id}
    assert found.walk == {each.cell for each in walks}
    assert found.strike & {each.cell for each in table.world.enemies(1)} == struck == {(2, 1), (4, 4), (1, 2)}


def test_a_web_that_still_holds_and_a_guard_that_never_walks_threaten_only_their_range():
    table = Table()
    webbed, sentry, frozen = table.foe((2, 2)), table.foe((5, 5), card="sentry"), table.foe((2, 4))
    table.play("spider_web", webbed.cell)
    table.play("rime_dart", frozen.cell)
    assert threat(table, webbed) == (set(), set(around(7, (2, 2), 1)[1:]))
    assert threat(table, sentry) == (set(), set(around(7, (5, 5), 3)[1:]))
    assert threat(table, frozen) == (set(), set())


def test_in_the_dark_a_threat_goes_through_what_is_not_seen():
    table = Table()
    foe = table.foe((1, 3))
    table.foe((2, 3))
    assert (2, 3) not in threat(table, foe).walk
    darken(table.world, 0)
    assert (2, 3) in threat(table, foe).walk
