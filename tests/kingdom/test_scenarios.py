"""Authored campaigns."""

import msgspec
import pytest

from shrinehold.campaign.game import Campaign
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.library import Content
from shrinehold.kingdom.actions import Attack, Defend, EndRound
from shrinehold.kingdom.definitions.scenarios import KingdomScenario
from shrinehold.kingdom.state import PLAYER
from shrinehold.modes import start_match
from shrinehold.scenario.progress import stars
from tests.kingdom.table import do, fight

STRAIT = {
    "id": "strait",
    "name": "Strait",
    "mode": "kingdom",
    "rows": ["g w m d g g", "~ s ~ ~ ~ g"],
    "rivers": [[[1, 0], [1, 1], [1, 2]]],
    "sites": [{"at": [2, 0], "name": "Gate", "seat": "fort", "buildings": ["palisade"]}],
    "player": {
        "capital": [0, 0],
        "tiles": [[1, 0]],
        "stores": {"money": 70},
        "units": [{"monster": "harpy", "name": "Kra"}],
    },
    "rivals": [{"realm": "star_conclave", "capital": [5, 1]}],
    "wild_raids": False,
    "events": False,
}
TAKEN = {"text": "Take the Gate", "when": "conquest", "if": {"called": "Gate"}}


def level(content, **keys):
    scenario = msgspec.convert(STRAIT | keys, KingdomScenario)
    return Content([*content, scenario]), scenario


def started(content, **keys):
    content, scenario = level(content, **keys)
    assert not list(problems_within(scenario, content))
    return Campaign.start(content, scenario.game()), scenario


def test_the_map_and_the_realms_are_as_written_and_survive_a_save(content):
    game, scenario = started(content)
    view = Campaign.load(game.content, game.save()).kingdom_view()
    gate, wood = view.tile(scenario.hex((2, 0))), view.tile(scenario.hex((1, 0)))
    assert (gate.name, gate.land, gate.seat, gate.buildings) == ("Gate", "mountains", "fort", ("palisade",))
    assert (wood.owner, wood.river, len(view.world.land)) == (PLAYER, True, 8)
    assert [each.rival for each in view.realms()] == [None, "star_conclave"]
    assert view.stores["money"] == 70 + view.income().total["money"]
    assert [each.recruit.name for each in view.units()] == ["Kra"]


def test_a_goal_wins_and_a_side_goal_of_the_same_moment_counts(content):
    game, scenario = started(content, goals=[TAKEN], side_goals=[TAKEN, {**TAKEN, "avoid": True}])
    fight(game.kingdom, Attack(scenario.hex((2, 0))), won=True)
    assert (game.outcome, stars(game), game.summary()["side_goals"]) == ("win", [0], [0])


def test_a_planned_raid_comes_in_its_round_and_a_failure_loses(content):
    raid = {"raid": "goblin_mob", "round": 4, "at": [1, 0], "from": [2, 0]}
    game, _ = started(content, raids=[raid], failures=[{"text": "Lose nothing", "when": "land_lost"}])
    announced = []
    while game.kingdom.state.phase == "orders":
        announced.append(len(game.kingdom.state.raids))
        do(game.kingdom, EndRound())
    fight(game.kingdom, Defend("battle"), won=False)
    assert (announced, game.outcome, game.kingdom.state.ending) == ([0, 1, 1, 1], "loss", "failed")


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"rows": ["g w m ~ g g", "~ s ~ ~ ~ g"]}, ("rivals", 0, "capital"), "no land joins"),
        ({"rows": ["g w m d g g ~ g", "~ s ~ ~ ~ g"]}, ("rows", 0), "[7, 0]"),
        ({"rows": ["g w m d x g", "~ s ~ ~ ~ g"]}, ("rows", 0), "'x'"),
        ({"rivals": [{"capital": [3, 1]}]}, ("rivals", 0, "capital"), "no land at"),
        ({"rivals": [{"capital": [1, 0]}]}, ("rivals", 0, "capital"), "named twice"),
        ({"rivals": [{}]}, ("rivals", 0), "needs a `capital`"),
        ({"rivers": [[[0, 0], [2, 0]]]}, ("rivers", 0, 1), "not next to"),
        ({"raids": [{"raid": "goblin_mob", "round": 2, "from": [50, 0]}]}, ("raids", 0, "from"), "off the map"),
        ({"goals": [{**TAKEN, "if": {"called": "Gait"}}]}, ("goals", 0, "if", "called"), "no site"),
        ({"goals": [{**TAKEN, "of": "enemies"}]}, ("goals", 0, "of"), "never fire"),
    ],
)
def test_check_gives_one_placed_message(content, keys, path, words):
    content, scenario = level(content, **keys)
    (problem,) = problems_within(scenario, content)
    assert problem.path == path and words in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("id", ["late_harvest", "two_fords", "ashen_crown"])
def test_a_bot_can_win_each_of_the_story(content, id):
    def outcome(seed):
        match = start_match(
            content, msgspec.structs.replace(content.of(KingdomScenario)[id].game(), seed=seed), "greedy"
        )
        match.play_out()
        return match.game.outcome

    assert any(outcome(seed) == "win" for seed in range(6))
