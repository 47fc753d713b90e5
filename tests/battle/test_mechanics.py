"""The rules language in a battle, beyond what the examples of `examples/mechanics` show."""

import pytest

from shrinehold.battle.actions import EndTurn, Move, Use
from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.events import Hurt, Missed
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold_tools.loading import load
from tests.authoring import ROOT, write_mod
from tests.battle.arena import PLENTY, Arena, at, dummy, of, unit


@pytest.fixture(scope="module")
def mechanics(tmp_path_factory):
    text = (ROOT / "examples/mechanics/battle.yaml").read_text()
    return load([write_mod(tmp_path_factory.mktemp("mods") / "mechanics", {"battle.yaml": text})])


def test_a_preview_gives_the_exact_odds_of_each_outcome_and_never_the_roll(mechanics):
    previews, missed = set(), 0
    for seed in range(200):
        arena = Arena(mechanics, [unit("warden_class", 0)], [unit("trapper_class", 1)], seed=seed)
        outcomes = arena.view.preview([Use(at(1))], 0).outcomes
        previews.add(tuple((round(each.odds, 9), each.units[1].health) for each in outcomes))
        missed += bool(of(arena.use(at(1)), Missed))
    assert previews == {((0.7, 13), (0.3, 20))}
    assert 0.2 < missed / 200 < 0.4


def test_a_sure_hit_rolls_no_dice(mechanics):
    arena = Arena(mechanics, [unit("knight_class", 0)], [dummy(1)], seed=7)
    arena.use(at(1))
    assert arena.state.dice == 7


def test_a_status_that_is_given_in_its_bearers_turn_waits_for_the_next(content):
    arena = Arena(content, [unit("moss_troll", 0, health=10)], [dummy(11)])
    arena.use(at(0), "troll_blood")
    healths = []
    for _ in range(5):
        arena.until_turn_of(arena.units[0])
        healths.append(arena.units[0].health)
    assert healths == [10, 15, 20, 25, 25]


def test_healing_comes_before_poison_whichever_was_given_first(content):
    arena = Arena(content, [dummy(0, skills=("poison_blade", "sacrificial_dagger"))], [dummy(1, health=15)])
    arena.state.interactions = 2
    arena.use(at(1), "poison_blade")
    arena.use(at(1), "sacrificial_dagger")
    arena.until_turn_of(arena.units[1])
    arena.end()
    assert arena.units[1].health == 1 + 20 - 2


def test_the_terms_of_a_blow_add_up_to_it_when_powers_change_it(mechanics):
    friends = [unit("knight_class", 1), dummy(0, skills=("rallying_presence",))]
    (hurt,) = of(Arena(mechanics, friends, [dummy(2)], grounds={at(2): "woods"}).use(at(2)), Hurt)
    assert (hurt.amount, hurt.terms) == (7, (("base", 8), ("cover", -2), ("dealt", 1)))


def test_a_walk_cannot_pass_through_a_zone_of_control(mechanics):
    wall = {at(2, row): "rock" for row in range(8) if row != 4}
    for skills, passes in (((), True), (("hold_the_line",), False)):
        arena = Arena(mechanics, [unit("rogue_class", 0)], [dummy(3, 3, skills=skills)], grounds=wall)
        assert (at(3, 5) in arena.view.routes()) == passes


def test_a_band_comes_back_without_its_summons_and_in_its_own_form(mechanics):
    mage = dummy(0, skills=("call_the_pack",))
    arena = Arena(mechanics, [mage, unit("knight_class", 2, health=15)], [dummy(4, health=1, skills=("toadify",))])
    arena.use(at(1, 3), "call_the_pack")
    arena.until_turn_of(arena.units[2])
    arena.use(at(2), "toadify")
    arena.until_turn_of(arena.units[3])
    arena.move(3)
    arena.use(at(4))
    after = aftermath(mechanics, arena.view)
    assert arena.game.outcome == "win" and arena.units[0].health == PLENTY
    assert [(each.kind, each.wounds) for each in after.recruits] == [("cleric_class", 0), ("knight_class", 15)]


def test_bots_play_whole_battles_with_the_mechanics_and_a_save_goes_on_the_same(mechanics):
    used = set()
    for seed in range(4):
        setup = BattleSetup(seed=seed, budget=420, foes="band", terrain="misty_fen")
        game, bot = Battle.start(mechanics, setup), GreedyBot(0)
        while not game.over:
            action = bot.choose(game.view())
            loaded = None if isinstance(action, Move | EndTurn) else Battle.load(mechanics, game.save())
            events = game.apply(action)
            assert loaded is None or loaded.apply(action) == events
            used.add(getattr(action, "ability", None))
    own = {id for kind in ("warden", "trapper", "enchanter") for id in mechanics[f"{kind}_class"].skills}
    assert len(used & own) >= 6
