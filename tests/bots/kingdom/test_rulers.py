import pytest

from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.bots.kingdom.lookahead import LookaheadRuler
from shrinehold.campaign.game import Campaign
from shrinehold.core.dice import Dice
from shrinehold.kingdom.actions import Attack, EndRound, GoOn
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.modes import start_match
from tests.kingdom.table import campaign, home, raid_on


def rounds_orders(kingdom, ruler):
    done = []
    while not (done and isinstance(done[-1], Attack | EndRound)):
        done.append(ruler.choose(KingdomView(kingdom)))
        orders.carry_out(kingdom, done[-1])
    return done


def midway(content, seed=4, round=6):
    kingdom = Campaign.start(content, KingdomSetup(seed=seed)).kingdom
    rollout.play_on(kingdom, greedy.next_action, round)
    return kingdom


def test_lookahead_cannot_see_the_dice_and_repeats_with_its_seed(content):
    kingdom = midway(content)
    other = kingdom.copy()
    other.state.dice = Dice(99)
    assert rounds_orders(kingdom, LookaheadRuler(1, steps=300)) == rounds_orders(other, LookaheadRuler(1, steps=300))


def test_lookahead_thinks_in_slices_and_remembers_its_plan(content):
    kingdom, ruler, loaded = midway(content), LookaheadRuler(1, steps=300), LookaheadRuler(2, steps=0)
    assert len(list(ruler.ponder(KingdomView(kingdom)))) > 5
    loaded.recall(ruler.memory())
    assert rounds_orders(kingdom.copy(), loaded) == rounds_orders(kingdom, ruler)


@pytest.mark.parametrize("ruler", [greedy.GreedyRuler(), LookaheadRuler(1, steps=600)])
def test_a_ruler_keeps_its_army_at_home_when_its_capital_needs_it(content, ruler):
    kingdom = midway(content, round=7)
    kingdom.state.raids, kingdom.state.round, kingdom.state.phase = [], 12, "orders"
    raid_on(kingdom, home(kingdom))
    assert rounds_orders(kingdom, ruler)[-1] == EndRound()


def test_greedy_attacks_when_its_capital_is_safe(content):
    assert isinstance(rounds_orders(campaign(content).kingdom, greedy.GreedyRuler())[-1], Attack)


def test_random_plays_campaigns_to_their_end(content):
    for seed in range(4):
        match = start_match(content, KingdomSetup(seed=seed), "random")
        match.play_out()
        assert match.game.outcome == "loss"


@pytest.mark.slow
def test_a_bot_takes_a_whole_globe(content):
    def ending(seed):
        match = start_match(content, KingdomSetup(seed=seed, size=400), "greedy")
        match.play_out()
        if GoOn() in match.game.legal():
            match.apply(GoOn())
            match.play_out()
        return match.result()["ending"], match.result()["tiles"]

    assert ("dominion", 400) in map(ending, range(4))
