import pytest
from msgspec.structs import replace

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.bots.kingdom.lookahead import LookaheadRuler
from shrinehold.bots.kingdom.styles import GREEDY, WARLORD
from shrinehold.core.bands import Band
from shrinehold.core.dice import Dice
from shrinehold.kingdom.actions import Attack, Build, EndRound, GoOn, Overrun, Prepare, Research, Storm
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import forces
from shrinehold.modes import start_match
from tests.kingdom.table import campaign, home, of, raid_on, ruled


def rounds_orders(kingdom, ruler):
    done = []
    while not (done and isinstance(done[-1], Attack | Storm | Overrun | EndRound)):
        done.append(ruler.choose(KingdomView(kingdom)))
        orders.carry_out(kingdom, done[-1])
    return done


def midway(content, round=3):
    kingdom = campaign(content, rich=False).kingdom
    rollout.play_on(kingdom, greedy.next_action, round)
    return kingdom


def test_lookahead_cannot_see_the_dice_and_repeats_with_its_seed(content):
    kingdom = midway(content)
    other = kingdom.copy()
    other.state.dice = Dice(99)
    assert rounds_orders(kingdom, LookaheadRuler(1, steps=100)) == rounds_orders(other, LookaheadRuler(1, steps=100))


def test_lookahead_thinks_in_slices_and_remembers_its_plan(content):
    kingdom, ruler, loaded = midway(content), LookaheadRuler(1, steps=100), LookaheadRuler(2, steps=0)
    assert len(list(ruler.ponder(KingdomView(kingdom)))) > 2
    loaded.recall(ruler.memory())
    assert rounds_orders(kingdom.copy(), loaded) == rounds_orders(kingdom, ruler)


@pytest.mark.parametrize("ruler", [greedy.GreedyRuler(), LookaheadRuler(1, steps=100)])
def test_a_ruler_keeps_its_army_at_home_when_its_capital_needs_it(content, ruler):
    kingdom = ruled(content, guards=10, guards_per_round=0, waves=1000)
    kingdom.player.stores = dict.fromkeys(kingdom.player.stores, 0)
    band = Band(recruits=tuple(unit.recruit for unit in kingdom.player.units) + forces.militia(kingdom, home(kingdom)))
    kingdom.state.raids = [replace(raid_on(kingdom, home(kingdom)), band=band)]
    assert rounds_orders(kingdom, ruler)[-1] == EndRound()


def test_greedy_prepares_against_a_raid_only_where_that_raises_its_odds(content):
    def prepared(round):
        kingdom = ruled(content)
        kingdom.state.round = round
        raid_on(kingdom, home(kingdom))
        return isinstance(greedy.next_action(kingdom), Prepare)

    assert prepared(14) and not prepared(1)


def test_greedy_settles_a_foregone_attack_at_once_and_only_its_blind_twin_never_builds(content):
    kingdom = ruled(content, guards=10, guards_per_round=0, seat_guards=100)
    builder, warlord = (rounds_orders(kingdom.copy(), greedy.GreedyRuler(style)) for style in (GREEDY, WARLORD))
    assert isinstance(builder[-1], Overrun) and of(builder, Build) and not of(warlord, Build) and of(warlord, Research)


@pytest.mark.slow
def test_random_plays_campaigns_to_their_end(content):
    for seed in range(4):
        match = start_match(content, KingdomSetup(seed=seed), "random")
        match.play_out()
        assert match.game.outcome == "loss"


@pytest.mark.slow
def test_a_bot_takes_a_whole_globe(content):
    def ending(seed):
        match = start_match(content, KingdomSetup(seed=seed, size=400, difficulty="easy"), "greedy")
        match.play_out()
        if GoOn() in match.game.legal():
            match.apply(GoOn())
            match.play_out()
        return match.result()["ending"], match.result()["tiles"]

    assert ("dominion", 400) in map(ending, range(4))
