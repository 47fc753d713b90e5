"""Bots judge statuses, powers, grounds and chance by what they do."""

import pytest

from shrinehold.battle.actions import EndTurn, Use
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.lookahead import LookaheadBot
from shrinehold_tools.loading import load
from tests.authoring import write_mod
from tests.battle.arena import Arena, at, dummy, unit

TWINS = """
battle_statuses:
  - {id: boon, name: Charm, triggers: [{when: struck, effects: [{do: damage, amount: 6}]}]}
  - {id: bane, name: Charm, triggers: [{when: struck, effects: [{do: damage, amount: 6, to: self}]}]}
monsters:
  - {id: helper, name: Imp, health: 9, attack: {damage: 2},
     triggers: [{when: death, effects: [{do: damage, amount: 4, to: enemies}]}]}
  - {id: traitor, extends: helper, triggers: [{when: death, effects: [{do: damage, amount: 4, to: friends}]}]}
grounds:
  - {id: embers, name: Embers, triggers: [{when: turn_end, effects: [{do: damage, amount: 6, to: self}]}]}
skills:
  - {id: good_charm, name: Charm, target: self, effects: [{do: apply, status: boon}]}
  - {id: bad_charm, name: Charm, target: self, effects: [{do: apply, status: bane}]}
  - {id: good_imp, name: Imp, target: empty, effects: [{do: summon, monster: helper}]}
  - {id: bad_imp, name: Imp, target: empty, effects: [{do: summon, monster: traitor}]}
  - {id: good_odds, name: Shot, range: 6, accuracy: 60, effects: [{do: damage, amount: 40}]}
  - {id: bad_odds, name: Shot, range: 6, accuracy: 55, effects: [{do: damage, amount: 42}]}
"""


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    return load([write_mod(tmp_path_factory.mktemp("mods") / "twins", {"twins.yaml": TWINS})])


def turn(bot, arena):
    actions = []
    while EndTurn() not in actions:
        arena.do(action := bot.choose(arena.view))
        actions.append(action)
    return [each.ability for each in actions if isinstance(each, Use)]


@pytest.mark.parametrize("card", ["charm", "imp", "odds"])
@pytest.mark.parametrize("order", [1, -1])
def test_greedy_prefers_a_skill_to_its_worse_twin(twins, card, order):
    arena = Arena(twins, [unit("knight_class", 0, skills=(f"good_{card}", f"bad_{card}")[::order])], [dummy(6)])
    assert turn(GreedyBot(0), arena) == [f"good_{card}"]


@pytest.mark.parametrize("order", [1, -1])
def test_lookahead_prefers_a_helpful_trigger_to_a_harmful_one(twins, order):
    arena = Arena(twins, [unit("knight_class", 0, skills=("good_charm", "bad_charm")[::order])], [dummy(6)])
    assert turn(LookaheadBot(0, steps=30), arena) == ["good_charm"]


def test_greedy_does_not_end_its_turn_on_ground_that_burns(twins):
    def ends_on(grounds):
        arena = Arena(twins, [unit("knight_class", 0)], [dummy(11)], grounds=grounds)
        turn(GreedyBot(0), arena)
        return arena.units[0].hex

    usual = ends_on({})
    assert usual != at(0) and ends_on({usual: "embers"}) != usual
