from itertools import pairwise

import pytest
from msgspec.structs import replace

from shrinehold.core.grid import apart
from shrinehold.siege.actions import NextMorning, SetResting
from shrinehold.siege.events import BuildingHurt, Delivered, Exhausted, Fired, Repaired, Trained, Wrecked
from shrinehold.siege.map.land import GRID, TERRAINS
from tests.siege.arena import RULES, Arena, card, enemy, lost

VANDAL = enemy("vandal", body=10_000, speed=2, attack={"power": 9, "range": 1, "cooldown": 60})


def idle(arena):
    return [each.idle for each in arena.view.placed("defender")]


def test_a_building_is_idle_without_workers_until_a_town_gives_them():
    arena = Arena(card("fort", "defender", workers=5, attack={}))
    arena.put("fort", (20, 7))
    assert idle(arena) == ["no_workers"]
    arena.start()
    foe = arena.stand("walker", 20, still=False)
    arena.sleep()
    assert foe.armour.body == 1
    arena.put("cottage", (20, 3))
    assert (idle(arena), arena.view.workforce) == ([None], (6, 5, 1))


def test_older_buildings_get_their_workers_first_unless_they_rest():
    arena = Arena()
    towers = [arena.put("tower", (x, 7)) for x in range(16, 21)]
    assert idle(arena) == [None, None, None, None, "no_workers"]
    arena.do(SetResting(towers[1].id, True))
    assert idle(arena) == [None, "resting", None, None, None]


def test_a_gatherer_collects_its_own_resource_from_deposits_nearby_for_the_next_morning():
    arena = Arena(card("corn", "resource", resource="food"))
    near, far, corn = arena.put("ore", (20, 3)), arena.put("ore", (14, 13)), arena.put("corn", (21, 4))
    arena.put("quarry", (22, 3))
    arena.start()
    arena.wait(30)
    assert [(each.resource, each.amount) for each in arena.seen(Delivered)] == [("metal", 2)] * 3
    assert (near.left, far.left, corn.left, arena.view.stores["metal"]) == (94, 100, 40, 100)
    arena.sleep()
    assert arena.view.stores["metal"] == 106 + arena.world.difficulty.income["metal"]


def test_workers_really_walk_so_a_far_deposit_yields_less_in_a_day():
    hauls = []
    for x in (21, 16):
        arena = Arena()
        arena.put("ore", (x, 3))
        quarry = arena.put("quarry", (22, 3))
        arena.start()
        arena.wait(9)
        arena.finish_day()
        hauls.append(quarry.tally.gathered)
    assert hauls == [6, 4]


def test_a_worker_is_seen_to_walk_out_over_the_bridge_work_and_carry_the_load_home():
    arena = Arena()
    arena.set_terrain([(18, y) for y in range(GRID.height) if y != 8], TERRAINS.index("water"), 0)
    arena.put("ore", (17, 6))
    arena.put("quarry", (19, 6))
    arena.start()
    seen = []
    while not arena.seen(Delivered):
        seen += arena.view.walkers()
        arena.wait(0.05)
    assert max(apart(one.spot, other.spot) for one, other in pairwise(seen)) < 0.2**2
    assert (18, 8) in [each.spot for each in seen]
    doings = list(dict.fromkeys((each.working, each.carries) for each in seen))
    assert doings == [(False, None), (True, None), (False, "metal")]


def test_an_empty_deposit_leaves_the_map_unless_it_grows_back():
    small = {"resource": "metal", "amount": 3}
    arena = Arena(card("scrap", "resource", **small), card("bog_iron", "resource", regrows=2, **small))
    scrap, bog = arena.put("scrap", (21, 3)), arena.put("bog_iron", (20, 3))
    arena.put("quarry", (22, 3))
    arena.put("quarry", (22, 4))
    arena.start()
    arena.wait(30)
    arena.sleep()
    assert (arena.seen(Exhausted), bog.left) == ([Exhausted(scrap.id)], 2)


def test_training_takes_effect_when_a_worker_has_carried_it_out():
    arena = Arena()
    tower = arena.put("tower", (14, 7))
    arena.put("lesson", (14, 7))
    arena.start()
    arena.wait(6)
    assert (tower.level, [each.job for each in arena.view.walkers()]) == (1, ["train"])
    arena.wait(4)
    assert arena.seen(Trained) == [Trained(tower.id, 2)]
    foe = arena.stand("dummy", 14)
    arena.wait(10)
    assert lost(foe) == 14


def test_at_the_elite_level_a_defender_fires_at_one_more_enemy_and_eight_is_the_top():
    arena = Arena(card("course", "training", levels=4), replace(RULES, elite_level=5))
    tower = arena.put("tower", (26, 6))
    arena.put("course", (26, 6))
    arena.start()
    arena.wait(15)
    foes = [arena.stand("walker", x, still=False) for x in (24, 25, 26)]
    arena.wait(0.05)
    assert [foe.armour.body for foe in foes] == [1, 0, 0]
    arena.sleep()
    arena.put("course", (26, 6))
    assert tower.level + tower.training == 8
    assert arena.refusal("lesson", (26, 6)) == "Tower can go no higher than level 8."


def test_a_trap_is_a_defender_for_training():
    arena = Arena(card("sparring", "training", trains=["defender"], levels=2))
    trap = arena.put("snare", (24, 8))
    arena.put("cottage", (24, 5))
    assert arena.refusal("sparring", (24, 5)) == "Choose a defender to train."
    arena.put("sparring", (24, 8))
    arena.start()
    arena.wait(10)
    assert (trap.level, trap.left) == (3, 5)


def test_a_level_gives_a_town_one_more_worker_and_a_gatherer_one_more_in_each_load():
    arena = Arena()
    for id, cell in [("cottage", (25, 5)), ("quarry", (26, 5))]:
        arena.put(id, cell)
        arena.put("lesson", cell)
    arena.start()
    arena.finish_day()
    arena.do(NextMorning())
    arena.put("ore", (26, 4))
    arena.start()
    arena.wait(5)
    assert (arena.view.workforce.total, arena.seen(Delivered)[0].amount) == (7, 3)


def test_a_wrecked_building_is_idle_until_the_shrines_own_workers_repair_it():
    arena = Arena(VANDAL)
    towers = [arena.put("tower", cell) for cell in [(14, 7), (20, 2), (21, 2), (22, 2)]]
    assert arena.view.workforce.spare == 0
    arena.start("vandal")
    arena.wait(2.5)
    assert (arena.seen(Wrecked), idle(arena)[0]) == ([Wrecked(towers[0].id)], "wrecked")
    shots = towers[0].tally.shots
    arena.stand("dummy", 14)
    arena.wait(5)
    assert towers[0].tally.shots == shots
    arena.wait(8)
    assert (arena.seen(Repaired), idle(arena)[0]) == ([Repaired(towers[0].id)], None)
    assert towers[0].tally.shots > shots


def test_a_wrecked_town_gives_no_workers():
    arena = Arena(VANDAL)
    arena.put("cottage", (13, 7))
    arena.start("vandal")
    arena.wait(3)
    assert arena.view.workforce.total == 4


@pytest.mark.parametrize(
    ("traits", "shot", "left"),
    [([], "arrow", (0, 3)), (["burning"], "fire", (0, 2)), (["electric"], "lightning", (1, 2))],
)
def test_buildings_wear_armour_and_an_enemy_strikes_in_its_own_element(traits, shot, left):
    arena = Arena(
        enemy("striker", traits=traits, attack={}), card("hall", "town", body=3, armour=[{"types": ["metal"]}])
    )
    hall = arena.put("hall", (20, 7))
    arena.start()
    arena.stand("striker", 20)
    arena.wait(0.05)
    assert (hall.armour.layers[0].pieces, hall.armour.body) == left
    assert (arena.seen(Fired)[0].shot, len(arena.seen(BuildingHurt))) == (shot, 1)


def test_the_income_counts_what_the_gatherers_will_bring_and_it_comes_true():
    arena = Arena()
    before = arena.view.income["metal"]
    arena.put("ore", (21, 3))
    arena.put("quarry", (20, 3))
    assert (foreseen := arena.view.income["metal"]) == before + 3 * 2
    arena.start("walker", endless=False)
    for _ in range(6):
        arena.wait(0.5)
        assert before < arena.view.income["metal"] <= foreseen
    arena.sleep()
    assert arena.state.stores["metal"] == 100 + foreseen
