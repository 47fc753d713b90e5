"""Seeded random play, with every card in reach, and what must hold all through it."""

from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from shrinehold.bots.siege.random import RandomBot
from shrinehold.content.library import Content
from shrinehold.core import Match, Refused
from shrinehold.core.dice import Dice
from shrinehold.core.grid import apart
from shrinehold.siege.actions import (
    CallWave,
    Cast,
    Command,
    Move,
    NextMorning,
    Pass,
    Play,
    Reroll,
    Sell,
    SetResting,
    SetTargeting,
    Specialise,
    StartDay,
    Upgrade,
    UseAbility,
)
from shrinehold.siege.definitions.buildings import Building
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.events import GotThrough, Killed, SoldierCame, Spawned
from shrinehold.siege.game import Siege
from shrinehold.siege.map.land import GRID
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, game_content, lost

LONGEST_DAY = 20 * 600
SHAPERS = ("influence", "pillage", "enemy_building", "crossroads")


LAYOUTS = list(game_content().of(SiegeLayout))


@cache
def sturdy():
    content = game_content()
    rich = dict.fromkeys(content["normal"].income, 25)
    return Content([*content, replace(content["normal"], lives=1000, resources=rich, income=rich)])


def lavish_game(seed, days):
    """Lives enough to see every day, and a hand full of cards that move the road."""
    dice, content = Dice.seeded(seed, "test"), game_content()
    cards = list(content.of(SiegeCard).values())
    give = [dice.pick([each for each in cards if each.type in SHAPERS]).id for _ in range(12)]
    give += [dice.pick(cards).id for _ in range(25)]
    layout = LAYOUTS[seed % len(LAYOUTS)]
    return Siege.start(sturdy(), SiegeSetup(seed=seed, days=days, give=tuple(give), layout=layout))


def check_road(view):
    for way in view.road.ways:
        check_way(view, way)
    drawn = (each for each in view.placed() if each.card.type in ("enemy_building", "crossroads"))
    assert all(each.cell in view.road.trunks() for each in drawn)


def check_way(view, road):
    owned = set(view.influence)
    blocked = {each.cell for each in view.placed() if isinstance(each.card, Building)}
    for way in (road.trunk, *(branch.cells for branch in road.branches)):
        assert all(apart(one, other) == 1 for one, other in pairwise(way))
        assert not any(cell in blocked or view.land.terrain(cell) in ("rock", "water", "keep") for cell in way)
    assert road.trunk.index(view.land.shrine) == len(road.trunk) - 1
    assert [road.trunk[stop] for stop in road.stops] == [each.cell for each in road.waypoints]
    between = [cell for branch in road.branches for cell in branch.cells[1:-1]]
    assert len(between) == len(set(between) - set(road.trunk))
    assert all(
        (road.trunk[each.leaves], road.trunk[each.rejoins]) == (each.cells[0], each.cells[-1]) for each in road.branches
    )
    outside = [cell not in owned and view.land.costs[GRID.index(cell)] for cell in GRID.cells]
    assert GRID.flood(outside, GRID.rim)[GRID.index(road.gate)] and not owned & set(GRID.rim)


def choose(game, bot, dice):
    """The random bot, but one building in two goes on the road, and it buys and sells."""
    view, placed = game.view(), list(game.world.state.placed)
    if placed and dice.below(4) == 0:
        id, cell = dice.pick(placed), dice.pick(view.road.cells())
        if not view.refusal(
            deal := dice.pick([Move(id, cell), Move(id, cell), Sell(id), Upgrade(id), Reroll(), CallWave()])
        ):
            return deal
    action = bot.choose(view)
    if isinstance(action, Play) and action.cell and dice.below(2):
        on_road = replace(action, cell=dice.pick(view.road.cells()))
        return action if view.refusal(on_road) else on_road
    return action


def play_at_random(seed, days):
    game, bot, dice = lavish_game(seed, days), RandomBot(seed), Dice.seeded(seed)
    view, on_road, dawn = game.view(), set(), 0
    while not game.over:
        action = choose(game, bot, dice)
        preview = view.preview(action) if isinstance(action, Play | Move | Sell) else None
        road, turned = view.road, 0
        for event in game.apply(action) if action else game.advance(20):
            if isinstance(event, Spawned):
                on_road.add(event.id)
            elif isinstance(event, Killed | GotThrough):
                on_road.remove(event.id)
            elif isinstance(event, SoldierCame) and event.soldier in game.world.enemies:
                turned += 1
        foes = set(game.world.state.foes)
        assert foes <= on_road and len(on_road - foes) <= turned
        on_road = foes
        assert min(view.stores.values()) >= 0 and view.workforce.spare >= 0
        if preview:
            assert view.road.runs_as(preview.road or road)
            check_road(view)
        else:
            assert view.road == road
        if isinstance(action, StartDay):
            dawn = game.tick
        assert game.tick - dawn < LONGEST_DAY
        if view.phase == "dusk":
            assert not on_road and not view.walkers() and view.wave_progress[0] == view.wave_progress[1]
            assert view.report().day == view.day


@pytest.mark.parametrize("seed", range(len(LAYOUTS)))
def test_random_play_never_cuts_the_road_strands_an_enemy_overspends_or_leaves_a_day_without_an_end(seed):
    play_at_random(seed, days=3)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 135))
def test_nor_does_it_over_a_whole_siege(seed):
    play_at_random(seed, days=20)


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_an_action_is_accepted_exactly_when_it_is_listed_and_a_refusal_changes_nothing(seed):
    game, bot, dice = lavish_game(seed, 2), RandomBot(seed), Dice.seeded(seed)
    ids = list(game_content().of(SiegeCard))
    while not game.over:
        if dice.below(24) == 0:
            legal, before = game.legal(), game.save()
            assert legal or game.running
            state = game.world.state
            for _ in range(40):
                id, cell = (
                    dice.pick([dice.pick(ids), *state.hand, *state.offer]),
                    dice.pick([None, *game.view().influence]),
                )
                thing = dice.pick([-1, *state.placed])
                tried = [Play(id, cell), Cast(id, cell), UseAbility(thing, cell), SetTargeting(thing, "last")]
                tried += [Command(cell), Move(thing, cell or (0, 0)), Sell(thing), Upgrade(thing), Reroll(), CallWave()]
                tried += [Specialise(thing, "rapid_fire")]
                action = dice.pick([*tried, SetResting(thing, True), Pass("food"), NextMorning(), StartDay()])
                if action not in legal:
                    with pytest.raises(Refused, match=r"\w.*\.$"):
                        game.apply(action)
            assert game.save() == before
            for action in dice.shuffled(legal)[:8]:
                game.copy().apply(action)
        action = bot.choose(game.view())
        game.apply(action) if action else game.advance(60)


@pytest.mark.parametrize(("seed", "days"), [(2, 2), *(pytest.param(n, 9, marks=pytest.mark.slow) for n in range(7))])
def test_a_game_that_is_saved_and_loaded_all_the_time_ends_as_one_that_never_was(seed, days):
    straight = Match(lavish_game(seed, days), RandomBot(seed))
    straight.play_out()
    interrupted = Match(lavish_game(seed, days), RandomBot(seed))
    while not interrupted.finished:
        interrupted.step(37)
        interrupted.game = interrupted.game.copy()
    assert interrupted.result() == straight.result()


def test_looking_at_a_game_never_changes_it():
    unseen = Match(lavish_game(1, 2), RandomBot(1))
    unseen.play_out()
    watched = Match(lavish_game(1, 2), RandomBot(1))
    view = watched.view()
    while not watched.finished:
        watched.step(50)
        assert len(view.crowd(0.5).ids) == len([view.enemy(id) for id in watched.game.world.state.foes])
        for look in (view.walkers, view.forecast, view.report, view.placed, view.approaches, view.bosses):
            look()
        view.stores.clear()
        view.income.clear()
    assert watched.result() == unseen.result()


def test_a_running_game_takes_up_changed_content_and_keeps_what_is_gone_for_what_is_in_play():
    arena = Arena()
    arena.put("tower", (20, 7))
    arena.put("cottage", (20, 3))
    arena.start()
    foe = arena.stand("dummy", 20)
    stronger = card("tower", "defender", body=9, attack={"damage": "piercing", "power": 5})
    arena.game.adopt(Content([*game_content(), stronger, card("cottage", "influence")]))
    arena.wait(1)
    tower, cottage = arena.view.placed()
    assert (lost(foe), tower.look.body, cottage.workers, cottage.card.weight) == (5, 9, 2, 0)
