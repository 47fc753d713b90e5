from shrinehold.siege import foes, weariness
from shrinehold.siege.actions import Play
from tests.siege.arena import Arena


def arena_with_first_road(shorter_by=0):
    arena = Arena()
    arena.state.first_road = len(arena.state.road.trunk) - shorter_by
    return arena


def test_each_cell_added_to_the_road_slows_every_enemy():
    arena = arena_with_first_road()
    fresh = foes.spawn(arena.field, "walker").speed
    arena.state.foes.clear()
    foreseen = arena.view.weariness(arena.view.preview(Play("wall", (20, 8))).road)
    arena.put("wall", (20, 8))
    assert len(arena.state.road.trunk) == arena.state.first_road + 2
    assert arena.view.weariness() == foreseen == 2 * arena.field.difficulty.weariness > 0
    assert foes.spawn(arena.field, "walker").speed == fresh * (100 - foreseen) // 100


def test_weariness_has_a_limit_and_a_shorter_road_hastens_nobody():
    assert arena_with_first_road(shorter_by=500).view.weariness() == weariness.MOST
    assert arena_with_first_road(shorter_by=-5).view.weariness() == 0
