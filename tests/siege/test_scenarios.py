import pytest
from msgspec.structs import replace

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.library import Content
from shrinehold.core import BadSetup
from shrinehold.modes import start_match
from shrinehold.siege.actions import NextMorning, StartDay
from shrinehold.siege.events import Spawned
from shrinehold.siege.game import Siege
from tests.siege.arena import PROPS, define, game_content, placed_at

MIDDLE = "..K.....GrrrrrrrrrrrrrrrrrrrrS.."
ROWS = ["." * 32] * 8 + [MIDDLE] + ["." * 32] * 9


def level(**fields):
    fields = {"mode": "siege", "rows": ROWS, "waves": [[{"enemy": "walker", "count": 3}]]} | fields
    scenario = define("scenarios", "level", **fields)
    return scenario, Content([*game_content(), *PROPS, scenario])


def start(**fields):
    scenario, content = level(**fields)
    return Siege.start(content, scenario.game())


def play_day(game):
    return game.apply(StartDay()) + game.advance(10_000)


def test_it_starts_as_it_is_drawn_and_is_won_after_its_last_wave():
    game = start(standing=[{"card": "tower", "at": [12, 7], "level": 3}], start=[{"do": "draw", "card": "zap"}])
    view = game.view()
    assert view.road.trunk == tuple((x, 8) for x in range(8, 30))
    assert (placed_at(view, (12, 7)).level, placed_at(view, (12, 7)).idle, view.hand[0].id) == (3, None, "zap")
    assert [each.enemy for each in play_day(game) if isinstance(each, Spawned)] == ["walker"] * 3
    assert (game.outcome, view.kills) == ("win", 3)


def test_a_group_can_come_out_of_an_enemy_building():
    game = start(standing=[{"card": "den", "at": [20, 8]}], waves=[[{"enemy": "runner", "from": [20, 8]}]])
    assert [round(each.at[0]) for each in play_day(game) if isinstance(each, Spawned) and each.enemy == "runner"] == [
        20
    ]


def test_a_goal_wins_in_the_middle_of_a_day_and_play_can_go_on():
    goal = {"text": "Wait", "when": "second", "times": 5}
    game = start(goals=[goal], side_goals=[{"text": "Whole", "when": "damaged", "avoid": True}])
    play_day(game)
    assert (game.outcome, game.tick, game.copy().summary()["side_goals"]) == ("win", 100, [0])
    game.apply(NextMorning())
    assert (game.view().phase, game.view().column[0]) == ("morning", 0)


@pytest.mark.parametrize("cue", [{"when": "got_through", "of": "invaders"}, {"when": "day_end"}])
def test_a_failure_loses_even_on_the_last_night(cue):
    game = start(failures=[{"text": "No", **cue}])
    play_day(game)
    assert game.outcome == "loss" and game.view().lives > 0


def test_a_trigger_brings_enemies_out_of_the_gate():
    game = start(triggers=[{"when": "day_start", "effects": [{"do": "summon", "enemy": "runner"}]}])
    assert [each.at for each in game.apply(StartDay()) if isinstance(each, Spawned)] == [(8, 8)]


@pytest.mark.parametrize(
    ("fields", "path", "said"),
    [
        ({"rows": ROWS[1:]}, ("rows",), "18 rows"),
        ({"rows": ["." * 31, *ROWS[1:]]}, ("rows", 0), "32 cells"),
        ({"rows": ["?" * 32, *ROWS[1:]]}, ("rows", 0), "stands for nothing"),
        ({"rows": ["G" + "." * 31, *ROWS[1:]]}, ("rows",), "one `K` for the keep of each gate"),
        ({"rows": [row[:15] + "w" + row[16:] for row in ROWS]}, ("rows", 8), "no road can get"),
        ({"rows": [row.replace("Grrrrrrrrrrrrrrr", "rrrrrrrrrrrrrrrG") for row in ROWS]}, ("rows", 8), "influence"),
        ({"waves": [[{"enemy": "walker", "from": [20, 8]}]]}, ("waves", 0, 0, "from"), "no enemy building"),
        ({"standing": [{"card": "zap", "at": [20, 7]}]}, ("standing", 0, "card"), "cannot stand"),
    ],
)
def test_check_points_at_a_mistake(fields, path, said):
    (problem,) = problems_within(*level(**fields))
    assert problem.path == path and said in problem.message


def test_a_card_that_cannot_stand_there_is_refused_with_the_reason():
    with pytest.raises(BadSetup, match="must go on the road"):
        start(standing=[{"card": "snare", "at": [20, 3]}])


@pytest.mark.slow
@pytest.mark.parametrize("id", ["millers_crossing", "the_isle_shrine", "the_narrow_gate"])
def test_a_bot_can_win_each_of_the_games_own(id):
    def wins(seed):
        match = start_match(game_content(), replace(game_content()[id].game(), seed=seed), "greedy")
        match.play_out()
        return match.game.outcome == "win"

    assert any(map(wins, range(20)))
