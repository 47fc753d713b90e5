import pytest

from shrinehold.siege.actions import NextMorning, SetTargeting
from shrinehold.siege.events import Fired, Hurt, Killed, StatusResisted
from tests.siege.arena import Arena, card, enemy, lost


def test_a_defender_fires_at_what_is_in_range_once_each_cooldown():
    arena = Arena()
    arena.put("tower", (20, 7))
    arena.start()
    near, far = arena.stand("dummy", 22), arena.stand("dummy", 23)
    arena.wait(10)
    assert (lost(near), lost(far)) == (10, 0)


@pytest.mark.parametrize(("targeting", "column"), [("first", 22), ("last", 18), ("strongest", 20)])
def test_the_player_chooses_its_target(targeting, column):
    arena = Arena(enemy("ogre", body=9_999, armour=[{"pieces": 3}]))
    tower = arena.put("tower", (20, 7))
    arena.start()
    foes = {x: arena.stand("ogre" if x == 20 else "dummy", x) for x in (19, 22, 20, 18, 21)}
    if targeting != "first":
        arena.do(SetTargeting(tower.id, targeting))
    arena.wait(0.05)
    assert [each.target for each in arena.seen(Fired)] == [foes[column].id]


def test_an_area_hit_reaches_all_within_its_radius_of_the_target():
    arena = Arena(card("mortar", "defender", attack={"damage": "area", "radius": 1.5, "range": 1}))
    arena.put("mortar", (20, 7))
    arena.start()
    foes = [arena.stand("dummy", x) for x in range(18, 23)]
    arena.wait(0.05)
    assert [lost(foe) for foe in foes] == [0, 1, 1, 1, 0]


def test_a_kill_gives_xp():
    arena = Arena(enemy("prize", xp=3))
    arena.put("tower", (20, 7))
    arena.start("prize")
    arena.finish_day()
    assert (arena.view.xp[0], [each.xp for each in arena.seen(Killed)]) == (3, [3])


def test_a_hit_that_does_nothing_says_why_and_each_piece_lost_shows():
    arena = Arena(enemy("saint", armour=[{"types": ["blessed"]}, {"types": ["heavy"]}]))
    arena.put("tower", (20, 7))
    arena.start()
    arena.stand("saint", 20)
    looks = []
    for _ in range(3):
        looks.append([(layer.pieces, layer.blessed) for layer in arena.view.crowd().looks[0].layers])
        arena.wait(1)
    assert [(hurt.marks[0].kind, hurt.marks[0].lost) for hurt in arena.seen(Hurt)] == [
        ("blessing", 0),
        ("pieces", 1),
        ("blocked", 0),
    ]
    assert looks == [[(1, True), (1, False)], [(1, False), (1, False)], [(1, False)]]


def test_a_blessing_is_seen_to_return():
    arena = Arena(enemy("saint", armour=[{"types": ["blessed"]}]))
    arena.start()
    arena.stand("saint", 20)
    arena.cast("zap", (20, 8))
    assert not arena.view.crowd().looks[0].layers[0].blessed
    arena.wait(4)
    assert arena.view.crowd().looks[0].layers[0].blessed


def test_a_trap_hits_all_on_its_cell_with_a_cooldown_so_many_times_a_day():
    arena = Arena()
    trap = arena.put("snare", (20, 8))
    arena.start()
    foes = [arena.stand("dummy", x) for x in (20, 20, 21)]
    arena.wait(1.5)
    assert [lost(foe) for foe in foes] == [2, 2, 0]
    arena.wait(10)
    assert [lost(foe) for foe in foes] == [3, 3, 0]
    assert arena.view.placed_by_id(trap.id).idle == "spent"


def test_restocking_at_dawn_costs_resources_and_waits_if_they_are_lacking():
    arena = Arena()
    traps = [arena.put("snare", (x, 8)) for x in (14, 16, 18)]
    arena.start("walker", "walker", gap=0)
    traps[0].left = 0
    arena.finish_day()
    assert [trap.left for trap in traps] == [0, 2, 3]
    arena.state.stores["timber"] = 3 - arena.world.difficulty.income["timber"]
    arena.do(NextMorning())
    assert ([trap.left for trap in traps], arena.view.stores["timber"]) == ([3, 2, 3], 1)


def slow_spell(id, percent, seconds):
    return card(id, "spell", effects=[{"do": "slow", "percent": percent, "seconds": seconds, "everywhere": True}])


def test_of_several_slows_only_the_strongest_counts_and_each_ends():
    arena = Arena(slow_spell("deep", 80, 1), slow_spell("long", 50, 3))
    arena.start()
    arena.stand("walker", 12, still=False)
    arena.cast("long")
    arena.cast("deep")
    walked = []
    for _ in range(4):
        before = arena.view.crowd().to_go[0]
        arena.wait(1)
        walked.append(before - arena.view.crowd().to_go[0])
    assert walked == pytest.approx([0.2, 0.5, 0.5, 1])


def test_the_frozen_cannot_be_slowed():
    arena = Arena(slow_spell("deep", 80, 5), enemy("yeti", traits=["frozen"]))
    arena.start()
    arena.stand("yeti", 12, still=False)
    arena.cast("deep")
    arena.wait(2)
    assert arena.view.crowd().spots[0][0] == pytest.approx(14)
    assert arena.seen(StatusResisted)[0].status == "slowed"


def test_no_defence_can_push_an_enemy_back_for_ever():
    gust = {"range": 40, "cooldown": 0.05, "effects": [{"do": "push", "cells": 1}, {"do": "slow", "percent": 50}]}
    arena = Arena(card("fan", "defender", attack=gust), enemy("tank", armour=[{"types": ["heavy"]}]))
    arena.put("fan", (20, 7))
    arena.start("tank")
    arena.finish_day()
    assert arena.view.lives == 19
