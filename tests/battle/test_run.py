"""A band on its road: the camp, the battles between, rewards, the ladder and the score."""

from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import Ready, Withdraw
from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.bands.outfitting import faults
from shrinehold.battle.combat import health
from shrinehold.battle.definitions.runs import BattleRung
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.game import Battle
from shrinehold.battle.play import turns
from shrinehold.battle.run import actions as do
from shrinehold.battle.run import starting
from shrinehold.battle.run.game import Run
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.content.ladder import top
from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Refused
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.score import score_lines, total
from shrinehold.modes import start_match
from tests.records.games import replays_alike


def started(content, **setup):
    return starting.start(content, BattleSetup(run=True, **setup))


def win(run, stop=None, fallen=0):
    """Its foes are struck down as the battle opens."""
    run.apply(do.Travel(run.state.open_stops[0] if stop is None else stop))
    world = run.fight.world
    for unit in [*(each for each in world.fighters() if each.side), *world.state.units[1 : 1 + fallen]]:
        health.kill(world, unit, None, ())
    turns.finish(world, 0, "rout")
    run.apply(do.MarchOn())


def lose(run):
    for action in (do.Travel(run.state.open_stops[0]), Ready(), Withdraw(), do.MarchOn()):
        run.apply(action)


def test_a_road_branches_reaches_every_stop_and_ends_at_a_boss(content):
    for seed in range(20):
        road = started(content, seed=seed).state.road
        assert len(road) == 10 and all(stop.boss for stop in road[-1])
        for here, there in pairwise(road):
            ways = [index for stop in here for index in stop.onward]
            assert ways == sorted(ways) and set(ways) == set(range(len(there))) and all(stop.onward for stop in here)
        assert sum(len(stop.onward) > 1 for stage in road for stop in stage) >= 5


def test_a_stop_shows_the_very_battle_that_is_then_fought(content):
    run = started(content, seed=3)
    shown = run.view().terms(1)
    run.apply(do.Travel(1))
    terms = run.view().terms
    assert terms.side_goal and (terms.bands, terms.horoscope, terms.layout) == (
        shown.bands,
        shown.horoscope,
        shown.layout,
    )
    assert (terms.field.grounds, terms.side_goal) == (shown.field.grounds, shown.side_goal)


def test_a_win_offers_the_promised_reward_and_the_road_goes_on_only_from_there(content):
    run = started(content)
    promised = run.state.road[0][0]
    win(run, 0, fallen=1)
    assert (run.state.rewards[0].sort, len(run.state.rewards)) == (promised.reward, 3)
    assert run.state.recruits[1].wounds > 0 == run.state.recruits[0].wounds
    with pytest.raises(Refused, match="reward"):
        run.apply(do.Travel(promised.onward[0]))
    run.apply(do.Claim(0))
    assert [each.stop for each in run.legal() if isinstance(each, do.Travel)] == list(promised.onward)


def test_a_defeat_costs_the_retreat_and_the_next_one_the_run(content):
    run = started(content)
    lose(run)
    assert (run.over, run.state.stage, run.state.retreats) == (False, 0, 0)
    lose(run)
    assert (run.outcome, run.legal(), total(run.score())) == ("loss", [], 0)


def test_the_last_boss_ends_the_run_with_its_score(content):
    run, bot = started(content, ladder=2), GreedyBot(0)
    while not run.over:
        action = bot.choose(run.view())
        win(run, action.stop) if isinstance(action, do.Travel) else run.apply(action)
        assert not any(fault for each in run.state.recruits for fault in faults(content, each))
    lines = {each.label: each.amount for each in score_lines(run)}
    assert (run.outcome, lines["Battles won"], lines["Clean wins"], lines["Ladder level"]) == ("win", 10, 10, 2)
    founder = run.state.recruits[0]
    assert (
        founder.promotion
        and founder.record.battles == 10
        and any(content[id].rare for each in run.state.recruits for id in each.equipment)
    )


def test_all_is_paid_back_until_the_band_sets_out_and_nothing_after(content):
    run = started(content)
    before = run.state.money
    run.apply(do.Dismiss(4))
    assert run.state.money > before
    lose(run)
    before = run.state.money
    run.apply(do.Sell(0, run.state.recruits[0].skills[0]))
    run.apply(do.Dismiss(3))
    assert run.state.money == before and do.Suggest() not in run.legal()


def test_a_find_goes_back_to_the_stash_and_is_never_turned_into_money(content):
    run = started(content)
    state = run.state
    state.stash, state.money = ("bloodstone", "thorn_amulet"), 50
    run.apply(do.Wear(0, "bloodstone"))
    before = state.money
    for action in (do.Wear(0, "thorn_amulet"), do.Sell(0, "thorn_amulet")):
        run.apply(action)
    assert (sorted(state.stash), state.money) == (["bloodstone", "thorn_amulet"], before)
    with pytest.raises(Refused):
        run.apply(do.Buy(0, "bloodstone"))


def test_just_the_listed_actions_are_allowed_in_camp_and_a_refusal_changes_nothing(content):
    run, dice, ids = started(content), Dice(1), [each.id for each in content if "battle" in type(each).__module__]
    win(run)
    run.state.recruits = tuple(replace(each, xp=xp_for(content, 5)) for each in run.state.recruits)
    run.state.money, run.state.stash = 90, ("dawnblade", "mist_cloak")
    for _ in range(25):
        legal, before, place, id = run.legal(), run.save(), dice.between(-1, 6), dice.pick(ids)
        tries = [do.Buy(place, id), do.Sell(place, id), do.Wear(place, id), do.Promote(place, id), do.Enlist(id)]
        for tried in (*tries, do.Hire(place), do.Claim(place), do.Dismiss(place), do.Suggest(), do.MarchOn(), Ready()):
            if tried not in legal:
                with pytest.raises(Refused):
                    run.apply(tried)
        assert run.save() == before
        run.apply(dice.pick([each for each in legal if not isinstance(each, do.Travel | do.Abandon)]))


def test_each_rung_of_the_ladder_changes_the_run(content):
    def rules(ladder):
        view = started(content, ladder=ladder).view()
        charter, last = view.charter, view.terms(0, 9)
        return (
            charter.money,
            charter.quarters,
            charter.retreats,
            charter.healing,
            charter.rewards,
            last.bands[1],
            last.layout,
            view.foes(0, 4),
        )

    rungs = [rules(level) for level in range(top(content.of(BattleRung)) + 1)]
    assert len(rungs) > 10 and all(lower != higher for lower, higher in pairwise(rungs))


def test_what_is_locked_is_never_drawn(content):
    locked = ("tundra", "ashland", "boss_toupie", "river_keep", "the_pit", "sunken_road")
    for seed in range(4):
        view = started(content, seed=seed, locked=locked).view()
        for stage, stops in enumerate(view.road):
            assert not {stops[0].terrain, stops[0].boss, view.terms(0, stage).layout.battlefield} & set(locked)


def test_a_run_is_saved_and_loaded_in_camp_and_in_battle(content):
    run = started(content)
    for action in (do.Rename(0, "Bob"), do.Travel(0), Ready(), Withdraw(), do.MarchOn()):
        loaded = starting.load(content, run.save())
        assert isinstance(loaded, Run) and loaded.apply(loaded.read_action(msgspec.to_builtins(action))) == run.apply(
            action
        )
        assert loaded.save() == run.save()
    run.state.at = 7
    with pytest.raises(msgspec.ValidationError):
        Run.load(content, run.save())


def test_a_recorded_run_replays(content):
    match = start_match(content, BattleSetup(run=True, budget=60), "random")
    match.play_out()
    assert "score" in match.result() and replays_alike(match)


def test_a_skirmishs_band_marches_on_as_it_came_out_of_the_battle(content):
    battle = Battle.start(content, BattleSetup())
    battle.apply(Withdraw())
    run = starting.start(content, starting.run_after(battle))
    names = [each.name for each in battle.world.terms.bands[0].recruits]
    assert [(each.name, each.record.battles) for each in run.state.recruits] == [(name, 1) for name in names]
    assert run.state.money == aftermath(content, battle.view()).spoils > 0


@pytest.mark.parametrize("wrong", [{"opponent": "human"}, {"boss": "bog_hag"}, {"ladder": 99}, {"terrain": "x"}])
def test_a_run_that_cannot_be_is_refused(content, wrong):
    with pytest.raises(BadSetup):
        started(content, **wrong)


def test_a_bot_picks_its_way_among_foes_that_cost_nothing(content):
    free = Content([replace(each, cost={}) if isinstance(each, Monster) else each for each in content])
    run = starting.start(free, BattleSetup(run=True, budget=30, band=Band(recruits=(Recruit(name="A", kind="harpy"),))))
    run.state.money = 0
    run.state.road = tuple(tuple(replace(stop, foes="wild") for stop in stage) for stage in run.state.road)
    assert isinstance(GreedyBot(0).choose(run.view()), do.Travel)
