from collections import Counter
from itertools import pairwise

import msgspec
import pytest

from shrinehold.bots.duel.greedy import GreedyDuellist
from shrinehold.career.milestones import Milestone
from shrinehold.content.definition import plain
from shrinehold.core import BadSetup, Refused
from shrinehold.core.score import total
from shrinehold.duel import games
from shrinehold.duel.actions import Concede, EndTurn
from shrinehold.duel.definitions.gauntlet import DuelRung, Relic, Rival
from shrinehold.duel.gauntlet.actions import Proceed, Take
from shrinehold.duel.gauntlet.fights import open_fight
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from tests.duel.table import CONTENT
from tests.records.games import replays_alike


def start(**setup):
    return games.start(CONTENT, DuelSetup(**{"gauntlet": True, "hero": "mage", **setup}))


def until(game, phase):
    """It takes the first of every offer, and every rival gives up."""
    while game.run.phase != phase:
        game.apply((Concede() if game.seat else EndTurn()) if game.playing else game.legal()[0])
    return game


def test_a_draft_gives_twenty_cards_that_the_hero_may_hold():
    game = until(start(), "rival")
    assert not CONTENT["mage"].deck_faults(game.run.deck, CONTENT) and len(game.view().offers) == 2


def test_a_run_meets_eight_different_rivals_with_prizes_between_them_and_a_boss_last():
    game, phases = until(start(), "rival"), Counter()
    while not game.over:
        phases[game.run.phase] += 1
        game.apply((Concede() if game.seat else EndTurn()) if game.playing else game.legal()[0])
    tiers = [stop.rival.tier for stop in game.view().road]
    assert game.outcome == "win" and len(set(game.run.beaten)) == 8 and tiers == sorted(tiers)
    assert (phases["card"], phases["relic"], phases["trim"], len(game.run.deck)) == (7, 4, 3, 20 + 7 - 3)
    assert len(set(game.run.relics)) == 4 and game.legal() == []
    assert {line.label: line.amount for line in game.score()}.items() >= {("Rivals beaten", 8), ("The boss", 1)}


def test_a_lost_duel_costs_a_life_and_the_last_life_ends_the_run():
    game = start()
    for lives in 1, 0:
        until(game, "fight")
        for action in (*[EndTurn()] * game.seat, Concede(), Proceed()):
            game.apply(action)
        assert (game.run.lives, game.run.stage) == (lives, 0)
    assert game.outcome == "loss" and total(game.score()) == 0


def test_easier_rivals_score_less():
    easy, usual = (total(until(start(opponent=bot), "card").score()) for bot in ("random", "greedy"))
    assert 0 < easy < usual


def test_only_what_is_on_offer_can_be_taken():
    game = start()
    before = game.save()
    for action in Take("hex"), Proceed(), EndTurn():
        with pytest.raises(Refused, match="not on offer"):
            game.apply(action)
    assert game.save() == before
    with pytest.raises(Refused):
        until(game, "fight").apply(Proceed())


def test_what_is_locked_is_never_offered():
    locked = (*until(start(), "relic").run.offers, *start().run.offers, "storm_empress")
    game, offered = start(locked=locked), set()
    while not game.over:
        offered |= {*game.run.offers}
        game.apply((Concede() if game.seat else EndTurn()) if game.playing else game.legal()[0])
    assert offered.isdisjoint(locked) and game.outcome == "win"


def test_a_new_player_has_the_full_choice_of_rivals_at_every_stage():
    milestones = CONTENT.of(Milestone).values()
    game = start(locked=tuple(id for each in milestones if each.mode == "duel" for id in each.opens))
    for stage in game.course.rules.stages:
        assert len(until(game, "rival").run.offers) == stage.choices
        until(game, "fought")


def test_an_unlock_says_whether_it_is_a_relic_or_a_rival():
    assert CONTENT["milestones/duel_champion"].prize(CONTENT) == "Hunting Horn (relic), The Storm Empress (rival)"


def test_a_save_at_any_point_goes_on_alike():
    game = start()
    while game.run.stage < 2:
        twin, copy = games.load(CONTENT, game.save()), game.copy()
        action = (Concede() if game.seat else EndTurn()) if game.playing else game.legal()[0]
        assert game.apply(action) == twin.apply(twin.read_action(msgspec.to_builtins(action))) == copy.apply(action)
        assert game.save() == twin.save() == copy.save()


def test_a_save_whose_phase_does_not_fit_is_refused():
    game = start()
    game.run.phase = "fight"
    with pytest.raises(msgspec.ValidationError, match="does not fit"):
        games.load(CONTENT, game.save())


def test_a_rival_sees_neither_the_players_deck_nor_hand():
    game = until(start(), "fight")
    view = game.view(1)
    assert view.deck == () and set(view.fight.other.hand + view.fight.other.deck) == {""}


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ({"opponent": "human"}, "against bots"),
        ({"rival": "druid"}, "takes no 'rival'"),
        ({"ladder": 99}, "has 10 levels"),
        ({"ladder": 1, "gauntlet": False}, "add --gauntlet"),
    ],
)
def test_a_setup_that_makes_no_sense_is_told_why(setup, says):
    with pytest.raises(BadSetup, match=says):
        start(**setup)


def test_each_rung_of_the_ladder_changes_the_run_and_says_how():
    def facts(level):
        game = until(start(ladder=level), "rival")
        fights = (
            open_fight(game.course, game.run, CONTENT[f"duel_rivals/{id}"]) for id in ("toll_keeper", "hollow_king")
        )
        return game.run.lives, len(start(ladder=level).run.offers), [each.save() for each in fights]

    levels = [facts(level) for level in range(11)]
    assert all(low != high for low, high in pairwise(levels))
    assert all(plain(each.text(CONTENT)) for each in CONTENT.of(DuelRung).values())


def test_each_rival_has_a_rule_and_a_board_of_its_own():
    rivals = CONTENT.of(Rival).values()
    assert (
        len({each.rows for each in rivals}) == len({plain(each.text(CONTENT)) for each in rivals}) == len(rivals) >= 8
    )
    assert all(any(each.powers) for each in rivals)


def test_relics_and_a_rivals_rule_act_in_the_duel():
    game = until(start(), "rival")
    game.run.relics = ("oak_heart", "mana_pearl", "squires_oath")
    fight = open_fight(game.course, game.run, CONTENT["duel_rivals/briar_witch"])
    if fight.seat:
        fight.apply(EndTurn())
    world, side = fight.world, fight.world.state.sides[0]
    assert len(world.entity(0).hearts) == len(CONTENT["mage"].hearts) + 4 and world.entity(2).card == "squire"
    assert side.mana == 2 + world.state.turn and world.stacks(world.entity(1), "thorns") == 1


@pytest.mark.slow
@pytest.mark.parametrize("rival", CONTENT.of(Rival).values(), ids=lambda rival: rival.id)
def test_a_duel_with_every_relic_against_each_rival_comes_to_an_end(rival):
    game = until(start(), "rival")
    game.run.relics = tuple(CONTENT.of(Relic))
    fight, bots = open_fight(game.course, game.run, rival), (GreedyDuellist(0), GreedyDuellist(1))
    for _ in range(3000):
        if not fight.over:
            fight.apply(bots[fight.seat].choose(fight.view()))
    assert fight.over


@pytest.mark.parametrize("bot", ["random", pytest.param("greedy", marks=pytest.mark.slow)])
def test_a_bot_plays_a_gauntlet_to_its_end_and_it_replays(bot):
    match = start_match(CONTENT, DuelSetup(gauntlet=True, seed=1), bot)
    match.play_out()
    assert match.result()["outcome"] and replays_alike(match)
