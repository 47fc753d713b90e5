from shrinehold.siege.actions import Play, StartDay
from shrinehold.siege.combat import foes
from shrinehold.siege.invasion.waves import Group
from tests.siege.arena import RULES, Arena


def arena_with_first_road(shorter_by=0):
    arena = Arena()
    arena.state.first_road = len(arena.state.road.trunk) - shorter_by
    return arena


def test_for_each_cell_added_to_the_road_part_of_the_wave_gives_up_as_the_preview_and_the_forecast_say():
    arena = arena_with_first_road(shorter_by=8)
    arena.world.foreseen[1] = [Group("walker", 50), Group("goblin_king", 1)]
    foreseen = arena.view.weariness(arena.view.preview(Play("wall", (20, 8))).road)
    arena.put("wall", (20, 8))
    assert len(arena.state.road.trunk) == arena.state.first_road + 10
    assert arena.view.weariness() == foreseen == 30
    assert [each.number for each in arena.view.forecast()[0].enemies] == [35, 1]
    arena.do(StartDay())
    assert arena.view.wave_progress == (0, 36)


def test_those_who_give_up_bring_their_xp_at_nightfall():
    arena = arena_with_first_road(shorter_by=10)
    arena.world.foreseen[1] = [Group("goblin", 10)]
    arena.start()
    arena.finish_day()
    assert arena.view.xp[0] == arena.view.report().xp == 3


def test_those_who_come_lose_half_that_percent_of_their_speed():
    fresh, weary = (foes.spawn(arena_with_first_road(cells).world, "runner") for cells in (0, 10))
    assert (weary.speed, weary.pace) == (fresh.speed * 85 // 100,) * 2


def test_weariness_has_a_limit_and_a_shorter_road_adds_nobody():
    assert arena_with_first_road(shorter_by=500).view.weariness() == RULES.most_weariness
    assert arena_with_first_road(shorter_by=-5).view.weariness() == 0
