from functools import partial

import pytest
from msgspec.structs import replace

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.random import RandomBot
from shrinehold.bots.siege.styles import EVEN, PLANS
from shrinehold.core import Match
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold.siege.actions import CallWave, Cast, Command, Move, Reroll, Specialise, StartDay, Upgrade
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.muster import Group
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, define, enemy, game_content


def wins(matches):
    count = 0
    for match in matches:
        match.play_out()
        count += match.game.outcome == "win"
    return count


def test_it_picks_a_card_that_it_has_never_seen_for_what_it_does():
    strong, weak = (card(id, "defender", attack={"cooldown": cooldown}) for id, cooldown in [("a", 0.2), ("b", 9)])
    for cards in ([strong, weak], [replace(strong, id="b"), replace(weak, id="a")]):
        arena = Arena(*cards)
        arena.state.offer = ["a", "b"]
        play = GreedyBot().choose(arena.view)
        assert play.card == cards[0].id and abs(play.cell[1] - 8) <= 2


def test_it_answers_the_armour_in_the_forecast():
    tanks = [enemy(f"tank_{n}", armour=[{"types": ["heavy"], "pieces": n}]) for n in range(1, 5)]
    maul = card("maul", "defender", attack={"damage": "heavy", "cooldown": 1.4})
    picks = []
    for spawn in ((), tuple(each.id for each in tanks)):
        arena = Arena(maul, *tanks, spawn=spawn)
        arena.state.offer = ["tower", "maul"]
        picks.append(GreedyBot().choose(arena.view).card)
    assert picks == ["tower", "maul"]


def test_it_keeps_a_spell_until_the_shrine_is_in_danger():
    arena = Arena()
    arena.state.hand = ["zap"]
    arena.start()
    arena.stand("walker", 12)
    assert GreedyBot().choose(arena.view) is None
    arena.stand("walker", 26)
    assert GreedyBot().choose(arena.view) == Cast("zap", (26, 8))


def test_what_is_hidden_does_not_change_its_move():
    game = Siege.start(game_content(), SiegeSetup(seed=4))
    other = game.copy()
    other.world.state.dice = Dice(1)
    assert game.legal() == other.legal()
    assert GreedyBot().choose(game.view()) == GreedyBot().choose(other.view())


def test_it_takes_the_specialty_that_does_more_and_spends_what_is_left_on_levels():
    choices = [define("specialties", id, rate=rate) for id, rate in [("a", 105), ("b", 200)]]
    arena = Arena(*choices, card("pupil", "defender", attack={}, specialties=[["a", "b"]]))
    pupil, arena.state.picks = arena.put("pupil", (20, 7)), 0
    pupil.level = 3
    assert GreedyBot().choose(arena.view) == Specialise(pupil.id, "b")
    arena.do(Specialise(pupil.id, "b"))
    assert GreedyBot().choose(arena.view) == Upgrade(pupil.id)
    arena.state.stores = dict.fromkeys(arena.state.stores, 3)
    assert GreedyBot().choose(arena.view) == StartDay()


def test_it_rerolls_a_poor_offer_and_moves_a_trap_that_the_road_has_left():
    arena = Arena()
    arena.state.offer = ["lesson"]
    assert GreedyBot().choose(arena.view) == Reroll()
    trap = arena.put("snare", (20, 8))
    for x in (19, 21):
        arena.put("wall", (x, 8))
    assert isinstance(move := GreedyBot().choose(arena.view), Move) and move.building == trap.id


def test_it_calls_an_assault_onto_a_clear_road_and_commands_when_enemies_come_close():
    arena = Arena(commander="ember_sage")
    arena.world.foreseen[1] = [Group("runner", 1, assault=number) for number in (1, 2)]
    arena.do(StartDay())
    arena.wait(2.5)
    assert GreedyBot().choose(arena.view) == CallWave()
    arena.stand("dummy", 25)
    assert GreedyBot().choose(arena.view) == Command((25, 8))


def test_it_plays_a_raid_to_its_end():
    match = start_match(game_content(), SiegeSetup(days=2, strength=30, layout="twin_gates"), "greedy")
    assert wins([match]) == 1


def days_held(bot, **setup):
    """In ten sieges. The tests below ask only for gaps that are several times the spread of this sum."""
    matches = [Match(Siege.start(game_content(), SiegeSetup(seed=seed, **setup)), bot(seed)) for seed in range(10)]
    wins(matches)
    return sum(match.view().aftermath().days_held for match in matches)


@pytest.mark.slow
def test_it_holds_out_longer_than_chance_with_each_plan():
    floor = days_held(RandomBot)
    for style in (EVEN, *PLANS.values()):
        assert days_held(partial(GreedyBot, style=style)) > floor


@pytest.mark.slow
def test_it_holds_out_longer_on_easy_than_on_hard():
    assert days_held(GreedyBot, difficulty="easy") > days_held(GreedyBot, difficulty="hard")
