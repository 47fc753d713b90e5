import pytest

from shrinehold.battle.actions import Move
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.verbs.health import Damage
from shrinehold.bots.battle import BLIND, BOTS
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.lookahead import LookaheadBot
from shrinehold.content.library import Content
from tests.battle.arena import Arena, dummy, unit


def wins(content, make_bot, games, **setup):
    """Against greedy, with the same band, from each seat in turn."""
    won = 0
    for number in range(games):
        game = Battle.start(content, BattleSetup(seed=number // 2, foes="mirror", goal="rout", **setup))
        bots = (make_bot(number), GreedyBot(0))[:: -1 if number % 2 else 1]
        while not game.over:
            game.apply(bots[game.seat].choose(game.view()))
        won += game.world.state.winner == number % 2
    return won


def turn_of(bot, arena):
    actions, acting = [], arena.state.active
    while arena.state.active == acting:
        actions.append(bot.choose(arena.view))
        arena.do(actions[-1])
    return actions


@pytest.mark.slow
def test_lookahead_beats_greedy_in_most_even_battles(content):
    assert wins(content, LookaheadBot, 24) > 12


@pytest.mark.slow
def test_a_bot_that_is_blind_to_reactions_loses_clearly_more_than_half_its_even_battles(content):
    assert wins(content, BLIND["reactions"], 1000) < 465


def test_it_judges_a_skill_that_it_has_never_seen_by_what_it_does(content):
    modded = Content([*content, Skill(id="novel", name="Novel", effects=(Damage(amount=30),))])
    arena = Arena(modded, [unit("knight_class", 0, skills=("novel",))], [dummy(2)])
    assert "novel" in [getattr(each, "ability", None) for each in turn_of(LookaheadBot(0, steps=30), arena)]


def test_its_choice_does_not_depend_on_the_hidden_dice(content):
    chosen = set()
    for dice in range(6):
        foes = [unit("cave_bear", 2, health=12), unit("goblin_cutter", 6)]
        arena = Arena(content, [unit("knight_class", 0)], foes, wild=True, seed=dice)
        bot = LookaheadBot(1, steps=30)
        chosen.add((bot.choose(arena.view), bot.memory()))
    assert len(chosen) == 1


def test_it_thinks_in_slices_to_the_same_end(content):
    arena = Arena(content, [unit("rogue_class", 0), unit("mage_class", 0, 2)], [unit("orc_reaver", 4), dummy(7)])
    thinking, slices = LookaheadBot(1, steps=60).ponder(arena.view), 0
    with pytest.raises(StopIteration) as done:
        while True:
            slices += next(thinking) is None
    assert slices > 15 and done.value.value == LookaheadBot(1, steps=60).choose(arena.view)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_is_given_anothers_memory_goes_on_with_its_turn(content, name):
    arena = Arena(content, [unit("rogue_class", 0)], [dummy(3)])
    first, second = BOTS[name](4), BOTS[name](4)
    while not isinstance(action := first.choose(arena.view), Move):
        arena.do(action)
    arena.do(action)
    assert first.memory() != second.memory()
    second.recall(first.memory())
    assert (second.choose(arena.view), second.memory()) == (first.choose(arena.view), first.memory())


def test_only_the_blind_bot_runs_onto_a_retaliation_that_kills_it(content):
    for bot, lives in ((GreedyBot(0), True), (BLIND["reactions"](0), False)):
        arena = Arena(content, [unit("knight_class", 0, health=3), dummy(0, 0)], [dummy(1, reaction="retaliate")])
        turn_of(bot, arena)
        assert bool(arena.units[0].health) == lives
