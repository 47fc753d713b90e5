from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from shrinehold.scenario.scenarios import Scenario
from shrinehold.siege.actions import CallWave, StartDay
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.economy.offers import answers_heavy, deal
from shrinehold.siege.events import AssaultBegan, Spawned
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import Group, threat
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.views.advice import against_layer
from shrinehold_tools.loading import load
from tests.siege.arena import RULES, Arena, content_with, define, enemy, game_content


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
        assert came == {each.sight.enemy.id: each.number for each in forecast.enemies}


def test_the_forecast_shows_armour_and_what_beats_it():
    sight = Arena(spawn=("ironclad",)).view.forecast()[0].enemies[0].sight
    assert [layer.types for layer in sight.look.layers] == [("heavy",), ("normal",)]
    assert [span.text for span in against_layer(game_content(), sight.look.layers[0]) if span.keyword] == [
        "heavy",
        "piercing",
    ]


def test_the_forecast_stops_at_the_last_day():
    assert [each.day for each in Arena(days=1).view.forecast()] == [1]


def test_once_a_siege_is_won_it_shows_what_fighting_on_would_bring_unless_that_was_a_tutorial():
    for setup, days in ((SiegeSetup(days=1), 2), (game_content().of(Scenario)["siege_tutorial"].game(), 0)):
        game = Siege.start(game_content(), setup)
        game.world.state.day, game.world.state.stage = game.world.last_day, "won"
        assert len(game.view().forecast()) == days


def test_an_answer_is_offered_on_both_mornings_before_the_first_heavy_enemy():
    for seed in range(12):
        world = world_of(seed=seed)
        first = next(day for day in range(1, 21) if any(world.enemies[each.enemy].heavy for each in wave(world, day)))
        for world.state.day in (first - 1, first):
            deal(world)
            assert any(answers_heavy(world.cards[id]) for id in world.state.offer)


def test_so_it_is_when_a_heavy_enemy_is_put_in_the_first_wave():
    for seed in range(8):
        world = world_of(seed=seed, spawn=("ironclad",))
        assert any(answers_heavy(world.cards[id]) for id in world.state.offer)


@pytest.mark.parametrize("faction", game_content().of(Faction).values(), ids=lambda each: each.id)
def test_only_the_factions_troops_come_each_within_a_day_of_its_first_and_its_bosses_on_the_boss_days(faction):
    world, first_days = world_of(faction=faction.id), {}
    for day in range(1, 21):
        for group in wave(world, day):
            first_days.setdefault(group.enemy, day)
    assert all(abs(first_days.pop(id) - world.enemies[id].first_day) <= 1 for id in faction.troops)
    assert first_days.pop(faction.lord) == 20
    assert set(first_days) <= set(faction.bosses) and tuple(first_days.values()) == RULES.boss_days


def test_the_seed_orders_the_bosses_and_shifts_the_troops():
    terms = [world_of(seed=seed, faction="green_horde").terms for seed in range(8)]
    assert len({each.boss_order[0].id for each in terms}) > 1
    assert len({tuple(each.troops.values()) for each in terms}) > 4


def test_an_enemy_of_no_faction_comes_with_each_on_its_first_day():
    content = content_with(enemy("stray", weight=10, first_day=6), enemy("tyrant", weight=10, first_day=7, boss=True))
    for faction in content.of(Faction):
        world = Siege.start(content, SiegeSetup(faction=faction)).world
        days = {
            id: [day for day in range(1, 9) if id in [each.enemy for each in wave(world, day)]] for id in world.enemies
        }
        assert (days["stray"][0], days["tyrant"]) == (6, [7])


def test_what_one_kind_has_no_room_for_goes_to_others():
    troops = [enemy(f"troop_{n}", weight=10, threat=n) for n in range(1, 9)]
    host = define("siege_factions", "host", troops=[each.id for each in troops])
    world = Arena(*troops, host, replace(RULES, waves=(1, 300), largest_group=10), faction="host").world
    assert sum(each.number for each in wave(world, 2)) > 30
    assert size(world, 2) == pytest.approx(300, abs=8)


def test_if_no_kind_has_room_the_strongest_come_in_greater_numbers():
    troops = [enemy(f"troop_{n}", weight=10, threat=n) for n in range(1, 6)]
    host = define("siege_factions", "host", troops=[each.id for each in troops])
    world = Arena(*troops, host, replace(RULES, waves=(1, 210), largest_group=10), faction="host").world
    numbers = Counter(each.enemy for each in wave(world, 2) for _ in range(each.number))
    assert [numbers[each.id] for each in troops] == [10, 10, 16, 15, 14]


def test_the_last_day_is_the_strongest():
    for world in (world_of(seed=seed) for seed in range(12)):
        assert size(world, 20) > max(size(world, day) for day in range(1, 20))


def test_a_wave_comes_in_assaults_and_calling_the_next_brings_it_at_once_for_a_reward():
    arena = Arena()
    arena.world.foreseen[1] = [Group("walker", 2, assault=number) for number in (1, 2, 3)]
    arena.state.picks = 0
    assert arena.view.refusal(CallWave())
    arena.do(StartDay())
    arena.wait(1)
    coming, last = arena.view.next_assault, arena.state.arrivals[0].tick
    assert (coming.number, coming.of) == (2, 3)
    assert sum(coming.reward.values()) == coming.seconds // RULES.assaults.reward_every > 0
    arena.do(CallWave())
    arena.wait(0.05)
    assert arena.seen(AssaultBegan) == [AssaultBegan(1, 3), AssaultBegan(2, 3)]
    assert sum(arena.state.stores.values()) == 400 + sum(coming.reward.values())
    assert arena.state.arrivals[0].tick == last - round(coming.seconds * 20)
    arena.do(CallWave())
    arena.wait(0.05)
    assert arena.view.next_assault is None and arena.view.refusal(CallWave())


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
    assert easy * 1.1 < normal < hard / 1.1


def test_on_easy_a_boss_has_less_body_and_the_forecast_says_so():
    ogre = enemy("big", boss=True, body=100)
    arena = Arena(ogre, difficulty="easy", spawn=("big",))
    foreseen = arena.view.forecast()[0].enemies[0].sight.look.body
    arena.start()
    assert arena.stand("big", 12).armour.body == foreseen == game_content()["easy"].bosses < 100


def test_in_endless_play_enemies_grow_tougher_and_bosses_return():
    arena = Arena()
    arena.state.day, arena.state.endless = 30, True
    coming = [each.sight for each in arena.view.forecast()[0].enemies]
    for sight in (each for each in coming if not each.enemy.boss):
        assert (sight.look.body, len(sight.look.layers)) == (sight.enemy.body, len(sight.enemy.armour) + 1)
        assert sight.look.layers[0].pieces > sight.enemy.body
    assert any(sight.enemy.boss for sight in coming)
