"""What a campaign asks of a siege."""

from collections import Counter

import msgspec
import pytest

from shrinehold.bots.siege import BOTS
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Match
from shrinehold.siege.actions import NextMorning, StartDay
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import threat
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.map.land import GRID
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, enemy, game_content

TERRAINS = ("grassland", "woodland", "mountain")


def start(**setup):
    return Siege.start(game_content(), SiegeSetup(**{"layout": "river_valley"} | setup))


def threats(day, **setup):
    """By enemy, over several seeds."""
    total, enemies = Counter(), game_content().of(Enemy)
    for seed in range(4):
        for group in wave(start(seed=seed, **setup).world, day):
            total[group.enemy] += group.number * threat(enemies[group.enemy], game_content())
    return total


def ground(terrain, content=None):
    lands = [
        Siege.start(content or game_content(), SiegeSetup(seed=seed, terrain=terrain, layout="river_valley"))
        .view()
        .land
        for seed in range(5)
    ]
    return Counter(land.terrain(cell) for land in lands for cell in GRID.cells)


def test_a_raid_has_no_slow_start_for_either_side():
    raid, full = start(days=4).view(), start().view()
    assert threats(1, days=4).total() > 1.5 * threats(1).total()
    assert (raid.picks, len(raid.offer)) == (full.picks + 1, len(full.offer) + 1)
    assert raid.stores == {resource: 2 * amount for resource, amount in full.stores.items()}
    assert any(card.first_day > 1 for seed in range(5) for card in start(seed=seed, days=4).view().offer)


@pytest.mark.parametrize("days", [3, 4, 5, 6])
def test_a_raid_grows_each_day_and_a_boss_closes_only_the_last(days):
    waves = [threats(day, days=days) for day in range(1, days + 1)]
    assert [each.total() for each in waves[:-1]] == sorted(each.total() for each in waves[:-1])
    assert [any(game_content()[id].boss for id in each) for each in waves] == [False] * (days - 1) + [True]


def test_strength_scales_the_waves_and_the_boss():
    assert threats(2, days=4, strength=200).total() == pytest.approx(2 * threats(2, days=4).total(), rel=0.15)
    waves = (start(days=2, strength=each).view().coming()[1] for each in (100, 200))
    weak, strong = (next(each.sight for each in wave if each.sight.enemy.boss) for wave in waves)
    assert strong.look.body == pytest.approx(2 * weak.look.body, rel=0.05)  # It is rounded twice.


def test_the_raiders_are_about_half_of_every_wave():
    for day in (1, 2, 3):
        sizes = threats(day, days=4, raiders=("orc_brute",))
        assert 0.4 < sizes["orc_brute"] / sizes.total() < 0.6


def test_raiders_too_strong_for_a_wave_wait_and_their_boss_closes_the_raid():
    assert "black_knight" not in threats(1, days=6, strength=50, raiders=("black_knight",))
    last = [game_content()[group.enemy] for group in wave(start(days=3, raiders=("lich",)).world, 3)]
    assert [each.id for each in last if each.boss] == ["lich"]


def test_raiders_bring_their_own_faction():
    for faction in game_content().of(Faction).values():
        assert start(days=3, raiders=faction.troops[:2]).view().faction == faction


def test_the_terrain_shapes_the_map():
    grassland, woodland, mountain = map(ground, TERRAINS)
    assert woodland["woods"] > 1.2 * grassland["woods"]
    assert mountain["rock"] > 2 * max(grassland["rock"], woodland["rock"])
    assert grassland["water"] > mountain["water"]
    assert [start(terrain=each).view().land.floor for each in TERRAINS] == ["grass", "loam", "scree"]


def test_a_mods_terrain_shapes_the_map_and_the_worst_leaves_the_road_and_room_to_build():
    patches = dict.fromkeys(["water", "shallows", "rock", "hill", "woods"], 40)
    fen = msgspec.convert({"id": "fen", "name": "Fen", "patches": patches}, KINDS["terrains"])
    content = Content([*game_content(), fen])
    assert ground("fen", content)["water"] > 2 * ground("grassland")["water"]
    for seed in range(10):
        view = Siege.start(content, SiegeSetup(seed=seed, terrain="fen", layout="river_valley")).view()
        assert view.road.trunk == start(seed=seed).view().road.trunk
        assert len(view.cells_for(content["watchtower"])) > 20


@pytest.mark.parametrize("terrain", TERRAINS)
def test_standing_cards_are_on_the_map_with_their_own_workers(terrain):
    standing = ("cannon",) * 5 + ("spike_pit", "mine", "sun_temple", "hamlet", "banner")
    view = start(days=3, terrain=terrain, standing=standing).view()
    placed = [each for each in view.placed() if each.card.type != "resource"]
    assert tuple(each.card.id for each in placed) == standing
    assert [each.idle for each in placed] == [None] * len(standing)
    assert view.workforce.spare == start(days=3).view().workforce.spare + game_content()["hamlet"].workers


def test_standing_cards_that_find_no_room_go_to_the_hand():
    view = start(standing=("caltrops",) * 40).view()
    assert view.hand
    assert [each.id for each in view.hand].count("caltrops") + len(view.placed("trap")) == 40


def test_extra_cards_come_in_the_first_offers_whatever_their_first_day():
    extra = ["grave_bell", "war_camp", "malediction", "moon_temple"]
    game = start(extra_cards=tuple(extra), strength=10, standing=("watchtower",) * 3)
    first = {card.id for card in game.view().offer}
    game.apply(StartDay())
    game.advance(10_000)
    game.apply(NextMorning())
    assert first >= set(extra[:3])
    assert extra[3] in {card.id for card in game.view().offer}


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"terrain": "woodlnd"}, "did you mean 'woodland'"),
        ({"standing": ("fireball",)}, "'fireball' cannot stand on the map"),
        ({"extra_cards": ("goblin",)}, "no siege card 'goblin'"),
        ({"raiders": ("fireball",)}, "no enemy 'fireball'"),
    ],
)
def test_a_campaigns_setup_that_names_the_wrong_thing_says_what(setup, message):
    with pytest.raises(BadSetup, match=message):
        start(**setup)


def test_the_aftermath_counts_every_day():
    arena = Arena(enemy("miser", treasure={"money": 3}, xp=1), days=2)
    arena.put("tower", (14, 7))
    for coming in (["miser", "miser"], ["miser", "runner"]):
        arena.start(*coming, gap=8)
        arena.finish_day()
        if not arena.game.over:
            assert not arena.view.aftermath().won
            arena.do(NextMorning())
    after = arena.view.aftermath()
    assert (after.won, after.days_held, after.loot, after.built) == (True, 2, {"money": 9}, ("tower",))
    assert (after.slain["miser"], after.best) == (3, ("tower", after.kills))


def test_the_aftermath_of_a_loss_names_the_standing_cards_that_were_wrecked():
    ram = enemy("ram", body=10_000, lives=20, speed=3, attack={"range": 3, "cooldown": 0.1})
    content = Content([*game_content(), ram, card("hut", "defender", body=1, attack={"range": 2, "cooldown": 9})])
    game = Siege.start(content, SiegeSetup(days=3, strength=10, standing=("hut", "caltrops"), spawn=("ram",)))
    game.apply(StartDay())
    game.advance(10_000)
    after = game.view().aftermath()
    assert (after.won, after.days_held, after.lives, after.wrecked, after.built) == (False, 0, 0, ("hut",), ())
    assert after.lives_lost == (20,)


def test_the_random_bot_plays_on_the_same_from_its_memory():
    match = Match(start(seed=3, days=3), bot=(bot := BOTS["random"](3)))
    for _ in range(4):
        match.step(50)
    other = BOTS["random"](3)
    other.recall(bot.memory())
    resumed = Match(match.game.copy(), bot=other)
    match.play_out()
    resumed.play_out()
    assert resumed.game.save() == match.game.save()


def test_cards_that_are_left_out_are_never_offered_drawn_or_taught():
    kept = {"watchtower", "hamlet", "gale", "apprentices"}
    left_out = tuple(id for id in game_content().of(SiegeCard) if id not in kept)
    arena = Arena(days=6, left_out=left_out, spawn=("ironclad",))
    arena.put("cottage", (20, 4))
    arena.take("inspiration")
    arena.take("training_bonus")
    seen = {*arena.state.offer, *arena.state.hand, *arena.state.lessons}
    assert arena.state.hand and arena.state.lessons and not seen & set(left_out)
