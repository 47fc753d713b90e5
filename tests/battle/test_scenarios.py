"""Authored battles."""

import pytest

from shrinehold.battle.actions import Bench, EndTurn, Move, Place, Ready, Use
from shrinehold.battle.definitions.scenarios import BattleScenario
from shrinehold.battle.events import Arrived
from shrinehold.battle.game import Battle
from shrinehold.core import Refused
from shrinehold.modes import start_match
from shrinehold_tools.loading import load
from tests.authoring import mistakes, write_mod
from tests.battle.arena import at, of

LEVEL = """
scenarios:
  - id: lane
    name: Lane
    mode: battle
    setup: {ties: alphabetical}
    rows: [. . . . . h, . ~ ~ . . .]
    units:
      - {name: Ash, kind: rogue_class, side: player, at: [0, 0]}
      - {kind: rock_golem, at: [3, 1], wounds: 33}
      - {kind: harpy, at: [5, 1], time: 400}
    goals: [{text: Reach the hill, when: enter, of: {who: allies, hex: [5, 0]}}]
    failures: [{text: Be quick, when: turn_end, of: everyone, if: {stat: time, at_least: 800}}]
    side_goals: [{text: Lose nobody, when: death, of: allies, avoid: true}]
"""


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    return load([write_mod(tmp_path_factory.mktemp("mods") / "lane", {"lane.yaml": LEVEL})])


@pytest.fixture
def game(modded):
    return Battle.start(modded, modded.of(BattleScenario)["lane"].game())


def test_a_level_whose_units_all_have_places_starts_at_once_on_its_own_field(game):
    view = game.view()
    assert (view.state.phase, [each.hex for each in view.standing()]) == ("turn", [at(0, 0), at(3, 1)])
    assert set(view.routes()) == {*(at(column, 0) for column in range(1, 5)), at(0, 1), at(4, 1)}


def test_a_goal_at_a_place_wins_and_earns_the_side_goals(game):
    for action in (Move(at(3, 0)), EndTurn(), EndTurn(), Move(at(5, 0))):
        game.apply(action)
    assert (game.outcome, game.summary()["ending"], game.summary()["side_goals"]) == ("win", "goals", [0])


def test_a_reinforcement_is_announced_comes_on_time_and_a_failure_loses(game, modded):
    assert [(hex, time) for _, hex, time in game.view().awaited()] == [(at(5, 1), 400)]
    while not of(game.apply(EndTurn()), Arrived):
        game = Battle.load(modded, game.save())
    assert 400 <= game.world.state.clock.now < 485 and not game.view().awaited()
    while not game.over:
        game.apply(EndTurn())
    assert (game.outcome, game.summary()["ending"]) == ("loss", "failure")


def test_a_side_that_has_nobody_left_gets_its_next_reinforcement_at_once(game):
    game.apply(Move(at(3, 0)))
    assert of(game.apply(Use(at(3, 1))), Arrived) and not game.over


def test_the_player_deploys_in_the_levels_zone_and_benches_nobody(content):
    game = Battle.start(content, content.of(BattleScenario)["mill_bridge"].game())
    game.apply(Ready())
    game.apply(Place(0, at(3, 3)))
    assert {each.hex for each in game.legal() if isinstance(each, Place)} <= set(game.view().terms.zones[0])
    for wrong in (Place(0, at(0, 3)), Bench(1)):
        with pytest.raises(Refused):
            game.apply(wrong)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (". . . . . h", ". . ~ . . h", "no walk leads"),
        (". . . . . h", ". . . . . Q", "no ground has the letter `Q`"),
        (". . . . . h", "." * 17, "17 hexes"),
        ("at: [3, 1]", "at: [1, 1]", "nobody can stand on [1, 1]"),
        ("at: [3, 1]", "at: [3, 9]", "nobody can stand on [3, 9]"),
        ("at: [3, 1]", "at: [0, 0]", "somebody else starts"),
        ("kind: harpy", "kind: harpie", "did you mean `harpy`"),
        ("at: [5, 1], ", "", "needs a hex"),
        ("at: [0, 0]", "at: [0, 0], time: 5", "starts with 0 units"),
    ],
)
def test_a_level_that_cannot_work_gets_one_message(tmp_path, old, new, said):
    (found,) = mistakes(write_mod(tmp_path / "lane", {"lane.yaml": LEVEL.replace(old, new)}))
    assert said in found.message


@pytest.mark.parametrize("id", ["mill_bridge", "wolf_hollow", "crag_fort"])
def test_each_of_our_levels_is_won_by_greedy_and_lost_by_blundering(content, id):
    outcomes = []
    for bot in ("greedy", "random"):
        match = start_match(content, content.of(BattleScenario)[id].game(), bot)
        match.play_out()
        outcomes.append(match.game.outcome)
    assert outcomes == ["win", "loss"]
