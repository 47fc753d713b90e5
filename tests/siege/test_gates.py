"""Maps with more than one gate."""

from shrinehold.siege.actions import StartDay
from shrinehold.siege.events import GotThrough, Spawned
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import GATE, Arena, game_content

SECOND = (14, 17)


def two_gates():
    arena = Arena()
    arena.add_gate(SECOND)
    return arena


def test_each_group_comes_through_its_gate_and_all_reach_the_shrine():
    arena = two_gates()
    arena.world.foreseen[1] = [Group("walker", 1), Group("runner", 2, gate=1)]
    assert [(each.number, each.gate) for each in arena.view.coming()[0]] == [(1, 0), (2, 1)]
    arena.do(StartDay())
    arena.finish_day()
    assert {each.enemy: each.at for each in arena.seen(Spawned)} == {"walker": GATE, "runner": SECOND}
    assert len(arena.seen(GotThrough)) == 3


def test_a_building_bends_only_the_ways_that_it_stands_on():
    arena = two_gates()
    first, second = (len(way.trunk) for way in arena.view.road.ways)
    arena.put("wall", (14, 11))
    assert len(arena.view.road.trunk) == first and (14, 11) not in arena.view.road.cells()
    arena.put("wall", (22, 8))
    assert len(arena.view.road.trunk) > first and (22, 8) not in arena.view.road.cells()
    assert arena.view.road.length > first + second


def test_a_site_draws_the_nearest_way_and_acts_on_whoever_passes_it():
    arena = two_gates()
    arena.put("den", (16, 12))
    arena.put("bait", (24, 8))
    assert [[each.cell for each in way.waypoints] for way in arena.view.road.ways] == [[(24, 8)], [(16, 12)]]
    arena.start()
    arena.finish_day()
    assert arena.world.chart.at[24, 8].tally.passed == 3


def test_influence_pushes_back_only_the_gate_that_it_covers():
    arena = two_gates()
    arena.put("flag", (13, 7))
    assert arena.view.road.gate != GATE and arena.view.road.gates[1] == SECOND


def test_a_further_gate_is_used_from_the_day_that_the_layout_says():
    game = Siege.start(game_content(), SiegeSetup(layout="heartland"))
    view, gates = game.view(), []
    for game.world.state.day in (view.gate_opens(1) - 1, view.gate_opens(1)):
        gates.append({each.gate for each in view.coming()[0]})
    assert gates == [{0}, {0, 1}]
