from shrinehold.siege.actions import Play
from shrinehold.siege.events import StatusGained
from tests.siege.arena import Arena, enemy


def test_each_cell_added_to_the_road_is_one_more_before_the_shrine_on_which_enemies_are_weary():
    arena = Arena()
    arena.rest_road()
    foreseen = arena.view.weary_cells(arena.view.preview(Play("wall", (14, 8))).road)
    arena.put("wall", (14, 8))
    assert (arena.view.weariness(), arena.view.weary_cells()) == (2, [(26, 8), (27, 8)]) == (2, foreseen)
    arena.start()
    foe = arena.stand("walker", 24, still=False)
    arena.wait(1.4)
    assert not arena.seen(StatusGained)
    arena.wait(0.2)
    assert arena.view.enemy(foe.id).slowed == 10 * arena.world.difficulty.weariness


def test_the_weary_use_no_abilities():
    caller = enemy("caller", triggers=[{"when": "second", "effects": [{"do": "summon", "enemy": "walker"}]}])
    summoned = []
    for added in (0, 10):
        arena = Arena(caller)
        arena.rest_road(shorter_by=added)
        arena.start()
        arena.stand("caller", 20, still=False)
        arena.wait(4)
        summoned.append(len(arena.state.foes) - 1)
    assert summoned[0] == 4 and summoned[1] <= 1


def test_weariness_has_no_cap_and_a_shorter_road_gives_none():
    arena = Arena()
    arena.rest_road(shorter_by=17)
    assert len(arena.view.weary_cells()) == 17
    arena.rest_road(shorter_by=-5)
    assert (arena.view.weariness(), arena.view.weary_cells()) == (0, [])
