from itertools import pairwise

import pytest

from shrinehold.core.grid import apart
from shrinehold.siege.actions import Play
from shrinehold.siege.events import Killed, RoadChanged, Spawned
from shrinehold.siege.map.influence import claim
from shrinehold.siege.map.land import GRID, TERRAINS
from shrinehold.siege.map.track import lines_of
from tests.siege.arena import GATE, SHRINE, Arena, card, enemy

WATER = TERRAINS.index("water")


def with_river(x, *bridges):
    arena = Arena()
    arena.set_terrain([(x, y) for y in range(GRID.height) if y not in bridges], WATER, 0)
    return arena


def test_the_road_is_the_cheapest_walk_and_goes_round_a_building_but_not_a_trap():
    arena = Arena()
    arena.put("snare", (16, 8))
    assert arena.view.road.trunk == tuple((x, 8) for x in range(10, 29))
    arena.put("tower", (20, 8))
    trunk = arena.view.road.trunk
    assert (20, 8) not in trunk and len(trunk) == 21
    assert arena.seen(RoadChanged) == [RoadChanged(GATE, GATE)]


def test_a_placement_that_would_cut_the_road_is_refused():
    arena = with_river(18, 8, 12)
    arena.put("wall", (19, 8))
    assert (18, 12) in arena.view.road.trunk
    assert arena.refusal("wall", (19, 12)) == "That would cut the road."
    assert (19, 12) not in arena.view.cells_for(arena.world.cards["wall"])


@pytest.mark.parametrize(
    ("id", "cell"), [("tower", (20, 8)), ("flag", (13, 7)), ("bait", (20, 5)), ("den", (20, 14)), ("split", (16, 8))]
)
def test_the_preview_changes_nothing_and_is_what_then_happens(id, cell):
    arena = Arena()
    arena.state.hand.append(id)
    before, owned = arena.game.save(), arena.view.influence
    preview = arena.view.preview(Play(id, cell))
    assert arena.game.save() == before
    arena.do(Play(id, cell))
    assert preview.road == arena.view.road
    assert sorted([*owned, *preview.claims]) == sorted(arena.view.influence)


def test_a_preview_shows_range_and_warns_of_what_the_player_may_not_mean():
    arena = Arena()
    arena.state.hand += ["tower", "quarry"]
    near = arena.view.preview(Play("tower", (20, 6)))
    assert (near.range, near.covered, near.road, near.warning) == (3, tuple((x, 8) for x in range(18, 23)), None, None)
    assert arena.view.preview(Play("tower", (20, 2))).warning == "No road is within its range."
    assert arena.view.preview(Play("quarry", (20, 2))).warning == "No deposit of metal is within its reach."
    assert arena.view.preview(Play("tower", (2, 2))).refusal == "That is outside your influence."


@pytest.mark.parametrize(
    ("id", "cell", "reason"),
    [
        ("tower", (18, 3), "Nothing can stand in the water."),
        ("tower", (27, 7), "The ground round the shrine must stay clear."),
        ("tower", (20, 5), "Cottage is already there."),
        ("tower", (99, -4), "That is outside your influence."),
        ("tower", None, "Choose a cell for it."),
        ("snare", (20, 6), "It must go on the road."),
        ("ore", (20, 8), "It cannot go on the road."),
    ],
)
def test_a_refusal_says_why(id, cell, reason):
    arena = with_river(18, 8)
    arena.put("cottage", (20, 5))
    assert arena.refusal(id, cell) == reason


def test_influence_that_covers_the_gate_pushes_it_back_and_lengthens_the_road():
    arena = Arena()
    arena.put("flag", (13, 7))
    assert arena.view.road.gate == (9, 8)
    arena.put("flag", (10, 7))
    assert arena.view.road.trunk == tuple((x, 8) for x in range(6, 29))


def test_the_gate_is_never_left_in_a_pocket():
    arena = Arena()
    ring = [cell for cell in GRID.cells if max(abs(cell[0] - 10), abs(cell[1] - 8)) == 2]
    arena.state.influence = claim(arena.state.influence, ring, 0)
    arena.put("flag", (20, 4))
    assert GATE not in arena.view.influence
    assert arena.view.road.gate == (7, 8)


def test_the_rim_cannot_be_claimed_so_the_gate_always_has_somewhere_to_stand():
    arena = Arena(card("empire", "influence", influence=20, everywhere=True))
    arena.put("empire")
    assert sorted([*arena.view.influence, *GRID.rim]) == sorted(GRID.cells)
    assert arena.view.road.gate == (0, 8)


def test_influence_widens_where_the_player_may_build():
    arena = Arena()
    assert arena.refusal("tower", (11, 4))
    arena.put("flag", (14, 4))
    assert arena.refusal("tower", (11, 4)) is None


def test_a_pillage_site_within_three_cells_draws_the_road_and_one_further_off_does_not():
    arena = Arena()
    arena.put("bait", (24, 12))
    assert arena.view.road.trunk == Arena().view.road.trunk
    arena = Arena()
    arena.put("bait", (24, 11))
    assert (24, 11) in arena.view.road.trunk


def test_a_far_pillage_site_pulls_on_later_reroutes():
    arena = Arena()
    arena.put("bait", (24, 2))
    arena.put("wall", (20, 12))
    arena.put("wall", (14, 8))
    assert (24, 2) not in arena.view.road.trunk
    arena.put("wall", (18, 8))
    assert (24, 2) in arena.view.road.trunk


def test_enemies_that_pass_through_gain_armour_and_treasure_which_they_drop_when_killed():
    arena = Arena()
    arena.put("bait", (14, 8))
    arena.put("tower", (22, 7))
    arena.start("walker")
    arena.wait(6)
    (id,) = arena.view.crowd().ids
    assert [layer.types for layer in arena.view.enemy(id).look.layers] == [("metal",)]
    assert (arena.view.enemy(id).treasure, arena.view.stores["money"]) == ({"money": 2}, 100)
    arena.finish_day()
    assert (len(arena.seen(Killed)), arena.view.stores["money"]) == (1, 102)


def test_treasure_that_gets_through_is_lost_and_none_is_taken_twice():
    arena = Arena(card("gust", "spell", effects=[{"do": "push", "cells": 4, "everywhere": True}]))
    arena.put("bait", (14, 8))
    arena.start("walker")
    arena.wait(6)
    arena.cast("gust")
    arena.wait(6)
    assert next(iter(arena.state.foes.values())).treasure == {"money": 2}
    arena.finish_day()
    assert arena.view.stores["money"] == 100


def test_an_enemy_building_draws_the_road_from_any_distance_and_sends_enemies_each_day():
    arena = Arena()
    arena.put("den", (18, 15))
    arena.put("tower", (26, 6))
    assert (18, 15) in arena.view.road.trunk
    for day in (1, 2):
        arena.start()
        arena.sleep()
        assert len(arena.seen(Spawned)) == 3 * day
    assert all(apart(each.at, (18, 15)) < 0.5 for each in arena.seen(Spawned))
    assert {each.xp for each in arena.seen(Killed)} == {2}


@pytest.mark.parametrize("branches", [1, 2])
def test_branches_share_no_cell_until_they_rejoin_and_enemies_take_them_in_turn(branches):
    arena = Arena(card("ways", "crossroads", branches=branches, span=6))
    arena.put("ways", (15, 8))
    road = arena.view.road
    ways = [road.trunk[5:12], *(branch.cells for branch in road.branches)]
    assert [(way[0], way[-1]) for way in ways] == [((15, 8), (21, 8))] * (branches + 1)
    between = [cell for way in ways for cell in way[1:-1]]
    assert len(between) == len(set(between))

    arena.start(*["walker"] * 6, gap=0.2)
    arena.wait(8)
    cells = [arena.world.chart.steps[foe.step].cell for foe in arena.state.foes.values()]
    taken = [next(n for n, way in enumerate(ways) if cell in way) for cell in cells]
    assert taken == [n % (branches + 1) for n in range(6)]
    arena.finish_day()
    assert arena.view.lives == 14


def test_branches_may_rejoin_at_the_shrine_and_one_fork_may_follow_another():
    arena = Arena()
    arena.put("split", (24, 8))
    arena.put("split", (19, 8))
    assert [branch.cells[-1] for branch in arena.view.road.branches] == [(23, 8), SHRINE]
    arena.start(*["runner"] * 8)
    arena.finish_day()
    assert list(arena.state.turns.values()) == [8, 8]


def test_a_fork_needs_room_and_a_branch_cannot_be_cut():
    arena = Arena()
    arena.set_terrain([(x, y) for x in range(11, 27) for y in range(GRID.height) if y not in (8, 9)], WATER, 0)
    arena.set_terrain([(13, 9)], WATER, 0)
    assert arena.refusal("split", (13, 8)) == "There is no room there for the road to fork."
    arena.put("split", (16, 8))
    assert arena.refusal("wall", (17, 9)) == "That would cut a branch of the road."


def test_enemies_walk_the_smooth_curve_that_is_drawn_without_a_jump():
    arena = Arena(enemy("jogger", speed=2))
    arena.put("bait", (15, 5))
    arena.put("split", (20, 8))
    drawn = [point for line in lines_of(arena.view.road) for point in line]
    arena.start("jogger", "jogger", gap=0)
    paths = {}
    for _ in range(400):
        arena.game.advance(1)
        crowd = arena.view.crowd()
        for id, spot in zip(crowd.ids, crowd.spots, strict=True):
            paths.setdefault(id, []).append(tuple(spot))
    assert len(paths) == 2
    for path in paths.values():
        assert max(apart(one, other) for one, other in pairwise(path)) < 0.15**2
        assert all(min(apart(spot, point) for point in drawn) < 0.15**2 for spot in path[::3])
