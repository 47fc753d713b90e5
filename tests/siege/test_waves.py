from collections import Counter
from pathlib import Path

import pytest

from shrinehold.siege.actions import StartDay
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.economy.offers import answers_heavy, deal
from shrinehold.siege.events import Spawned
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import threat
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.views.advice import against_layer
from shrinehold_tools.loading import load
from tests.siege.arena import Arena, game_content


def world_of(**setup):
    return Siege.start(game_content(), SiegeSetup(**setup)).world


def size(world, day):
    return sum(group.number * threat(world.enemies[group.enemy], world.content) for group in wave(world, day))


def test_the_forecast_shows_the_next_two_waves_as_they_then_come():
    arena = Arena(seed=3)
    arena.put("den", (14, 8))
    forecasts = arena.view.forecast()
    assert [each.day for each in forecasts] == [1, 2]
    for forecast in forecasts:
        arena.events, arena.state.lives = [], 1000
        arena.do(StartDay())
        arena.sleep()
        came = Counter(each.enemy for each in arena.seen(Spawned))
        assert came == {sight.enemy.id: number for sight, number in forecast.enemies}


def test_the_forecast_shows_armour_and_what_beats_it():
    sight = Arena(spawn=("ironclad",)).view.forecast()[0].enemies[0].sight
    assert [layer.types for layer in sight.look.layers] == [("heavy",), ("normal",)]
    assert [span.text for span in against_layer(game_content(), sight.look.layers[0]) if span.keyword] == [
        "heavy",
        "piercing",
    ]


def test_the_forecast_stops_at_the_last_day():
    assert [each.day for each in Arena(days=1).view.forecast()] == [1]


def test_an_answer_is_offered_on_both_mornings_before_the_first_heavy_enemy():
    for seed in range(30):
        world = world_of(seed=seed)
        first = next(day for day in range(1, 21) if any(world.enemies[each.enemy].heavy for each in wave(world, day)))
        for world.state.day in (first - 1, first):
            deal(world)
            assert any(answers_heavy(world.cards[id]) for id in world.state.offer)


def test_so_it_is_when_a_heavy_enemy_is_put_in_the_first_wave():
    for seed in range(20):
        world = world_of(seed=seed, spawn=("ironclad",))
        assert any(answers_heavy(world.cards[id]) for id in world.state.offer)


@pytest.mark.parametrize("seed", range(3))
def test_every_enemy_comes_on_its_first_day_and_never_before(seed):
    world, first_days = world_of(seed=seed), {}
    for day in range(1, 21):
        for group in wave(world, day):
            first_days.setdefault(group.enemy, day)
    assert first_days == {id: each.first_day for id, each in game_content().of(Enemy).items()}


def test_the_sample_mods_enemy_comes_and_its_cards_are_offered():
    world = Siege.start(load([Path(__file__).parents[1] / "samples" / "frontier"]), SiegeSetup()).world
    assert "frontier_raider" in [group.enemy for group in wave(world, 2)]
    offered = set()
    for _ in range(200):
        deal(world)
        offered.update(world.state.offer)
    assert {"frontier_brazier", "frontier_beacon", "frontier_downpour"} <= offered


def test_a_harder_difficulty_has_larger_waves():
    easy, normal, hard = (size(world_of(difficulty=each), 12) for each in ("easy", "normal", "hard"))
    assert easy * 1.2 < normal < hard / 1.2


def test_on_easy_a_boss_has_less_body_and_the_forecast_says_so():
    arena = Arena(difficulty="easy", spawn=("goblin_king",))
    foreseen = arena.view.forecast()[0].enemies[0].sight.look.body
    arena.start()
    assert arena.stand("goblin_king", 12).armour.body == foreseen == game_content()["goblin_king"].body * 40 // 100


def test_in_endless_play_enemies_grow_tougher_and_bosses_return():
    arena = Arena()
    arena.state.day, arena.state.endless = 30, True
    coming = [sight for sight, _ in arena.view.forecast()[0].enemies]
    assert all(sight.look.body > 5 * sight.enemy.body for sight in coming)
    assert any(sight.enemy.boss for sight in coming)
