"""The forecast's rating of a wave."""

import pytest

from shrinehold.core.pondering import concluded
from shrinehold.siege.actions import StartDay
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.views.danger import DANGER_NAMES, RETRIEVABLE
from tests.siege.arena import Arena, enemy

TROOPS = enemy("kite", speed=4, keywords=["flying"]), enemy("jogger", speed=4), enemy("ox", speed=2, body=3)


def facing(*groups):
    arena = Arena(*TROOPS)
    arena.world.foreseen |= {1: list(groups), 2: [Group("kite", 1)]}
    return arena


def rated(arena, day=1):
    return concluded(arena.view.danger(day))


@pytest.mark.parametrize(
    ("column", "kites", "name"),
    [(14, 0, "Calm"), (26, 0, "Low"), (14, RETRIEVABLE, "Even"), (14, RETRIEVABLE + 1, "High"), (14, 20, "Deadly")],
)
def test_the_rating_says_how_near_the_enemies_would_come_and_what_they_would_cost(column, kites, name):
    arena = facing(Group("jogger", 1), Group("kite", kites))
    arena.put("snare", (column, 8))
    danger = rated(arena)
    assert (DANGER_NAMES[danger.rating], danger.lives) == (name, kites)
    assert danger.warnings == [f"Would get through: {kites} × Kite."] * bool(kites)


def test_a_player_who_only_watches_loses_just_the_lives_that_it_says_and_rating_changes_nothing():
    arena = facing(Group("ox", 12), Group("kite", 6))
    arena.put("tower", (20, 7)).training = 2
    arena.put("snare", (22, 8))
    before, danger = arena.game.save(), rated(arena)
    assert arena.game.save() == before
    arena.do(StartDay())
    arena.finish_day()
    assert 0 < danger.lives == arena.view.max_lives - arena.view.lives < 18
    assert {each.id: number for each, number in danger.got_through} == arena.state.today.got_through


def test_tomorrows_wave_is_rated_against_todays_defence_without_the_lives_that_the_morning_cost():
    arena = facing(Group("ox", 9))
    arena.state.today.lives_lost = 3
    assert rated(arena, 2).lives == 1
