import pytest
from msgspec.structs import replace

from shrinehold.bots.siege import BLIND
from shrinehold.bots.siege.appraisal import Appraisal, Findings
from shrinehold.bots.siege.bends import best_bend
from shrinehold.bots.siege.lookahead import LookaheadBot
from shrinehold.bots.siege.pupils import rate_pupils
from shrinehold.bots.siege.styles import FARSIGHTED
from shrinehold.bots.siege.trials import trial
from shrinehold.core import Match
from shrinehold.core.dice import Dice
from shrinehold.core.game import Ponderer
from shrinehold.siege.actions import Play
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.waves import gate_wave
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, enemy, game_content


def finished(thinking):
    """What it ends with, and in how many slices."""
    slices = 0
    try:
        while True:
            next(thinking)
            slices += 1
    except StopIteration as end:
        return end.value, slices


def morning(**setup):
    return Siege.start(game_content(), SiegeSetup(seed=4, standing=("watchtower", "hammer_guard"), **setup))


def test_an_imagined_siege_keeps_the_forecast_and_rolls_the_rest_anew():
    game = morning(days=6)
    saved, imagined = game.save(), game.view().imagine(99)
    same = [gate_wave(imagined, day) == gate_wave(game.world, day) for day in range(1, 6)]
    assert same == [True, True, False, False, False]
    assert imagined.state.dice != game.world.state.dice and imagined.state.placed == game.world.state.placed
    finished(trial(game.view(), 99, (), 3))
    assert game.save() == saved


def test_what_is_hidden_does_not_change_its_thoughts():
    game = morning()
    other = game.copy()
    other.world.foreseen = {day: gate_wave(game.world, day) for day in (1, 2)}
    other.world.state.dice, other.world.state.setup = Dice(1), replace(game.setup, seed=12345)
    bots = LookaheadBot(1), LookaheadBot(1)
    assert bots[0].choose(game.view()) == bots[1].choose(other.view())
    assert bots[0].memory() == bots[1].memory() != LookaheadBot(1).memory()


def test_it_ponders_in_slices_to_the_same_move_and_its_budget_is_in_steps():
    view = morning(days=6).view()
    assert isinstance(LookaheadBot(1), Ponderer)
    move, slices = finished(LookaheadBot(1).ponder(view))
    assert move == LookaheadBot(1).choose(view)
    assert 10 < finished(LookaheadBot(1, steps=1).ponder(view))[1] < slices / 2


def test_a_trial_judges_cards_that_it_has_never_seen_by_what_they_do():
    tanks = enemy("tank", body=40, speed=1)
    steady, feeble = (card(id, "defender", attack={"cooldown": wait}) for id, wait in [("a", 0.3), ("b", 9)])
    arena = Arena(tanks, steady, feeble, spawn=("tank",) * 5)
    arena.state.offer = ["a", "b"]
    gains = [finished(trial(arena.view, 1, [Play(id, (20, 7))], 1))[0].stopped for id in "ab"]
    assert gains[0] > 3 * gains[1]
    assert LookaheadBot(1).choose(arena.view).card == "a"


def test_it_rates_a_pupil_by_what_it_will_become_and_trains_that_one():
    slow, quick = (
        card(id, "defender", growth=g, attack={"range": 3, "cooldown": 2}) for id, g in [("a", 5), ("b", 50)]
    )
    arena = Arena(enemy("tank", body=400, speed=1), slow, quick, spawn=("tank",) * 5)
    arena.put("a", (20, 7))
    arena.put("b", (24, 7))
    posts = {each.card.id: each for each in arena.view.placed()}
    pupils = finished(rate_pupils(Appraisal(arena.view, FARSIGHTED), 1, 1, steps=10_000))[0]
    assert pupils[posts["b"].id] == 1 > 3 * pupils[posts["a"].id]
    assert finished(rate_pupils(Appraisal(arena.view, FARSIGHTED), 1, 1, steps=1))[0] == {}
    for post in posts.values():
        told = Appraisal(arena.view, FARSIGHTED, Findings(pupils={post.id: 1}))
        assert told.bid(arena.view.content["lesson"])[1] == post.cell


def test_it_builds_on_the_road_where_that_lengthens_it():
    arena = Arena()
    arena.rest_road()
    arena.state.offer = ["cottage"]
    arena.put("tower", (20, 6))
    bend = best_bend(Appraisal(arena.view, FARSIGHTED), Play("cottage", (25, 2)))
    assert len(arena.view.preview(bend).road.trunk) > len(arena.state.road.trunk)


def test_the_bot_that_is_blind_to_armour_takes_arrows_against_heavy_armour():
    tanks = [enemy(f"tank_{n}", armour=[{"types": ["heavy"], "pieces": n}]) for n in range(1, 5)]
    maul = card("maul", "defender", attack={"damage": "heavy", "cooldown": 1.4})
    arena = Arena(maul, *tanks, spawn=tuple(each.id for each in tanks))
    arena.state.offer = ["tower", "maul"]
    assert BLIND["armour"](0).choose(arena.view).card == "tower"


def test_the_bot_that_is_blind_to_the_road_never_claims_land_for_it():
    match = Match(
        Siege.start(game_content(), SiegeSetup(days=2, extra_cards=("banner",) * 2)), BLIND["road shaping"](0)
    )
    match.play_out()
    assert not {"influence", "crossroads"} & set(match.game.world.state.played)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["river_valley", "twin_gates"])
def test_it_plays_a_whole_siege_to_its_end(layout):
    match = Match(Siege.start(game_content(), SiegeSetup(layout=layout, difficulty="easy")), LookaheadBot(0))
    match.play_out()
    assert match.view().aftermath().days_held > 10
