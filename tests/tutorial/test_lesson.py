import msgspec
import pytest

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.core import Refused
from shrinehold.modes import start_match
from shrinehold.scenario.stories import tutorials as tutorials_in
from shrinehold.siege.actions import Pass, StartDay
from shrinehold.tutorial.lesson import Lesson
from shrinehold.tutorial.rehearsal import rehearse
from tests.siege.arena import game_content

READ = {"say": "Read."}
START = {"say": "Start.", "do": "start_day", "point": [{"control": "Onward"}]}
DUSK = {"say": "Wait.", "event": "DayEnded", "where": {"day": "1"}}


def tutorial(*steps, mode="siege", **setup):
    setup = setup or ({"days": 2, "strength": 10, "standing": ["watchtower"]} if mode == "siege" else {})
    return msgspec.convert({"id": "t", "name": "T", "mode": mode, "setup": setup, "steps": steps}, KINDS["scenarios"])


def lesson(*steps, **more):
    taught = tutorial(*steps, **more)
    return Lesson(taught, start_match(Content([*game_content(), taught]), taught.game()))


def test_a_step_that_is_read_refuses_every_action_until_it_is_passed():
    taught = lesson(READ, START)
    with pytest.raises(Refused, match="Next"):
        taught.match.apply(StartDay())
    assert taught.can_pass and not taught.match.moves
    taught.pass_step()
    taught.match.apply(StartDay())
    assert taught.step is None


def test_a_step_allows_only_the_action_that_it_asks_for_unless_it_is_free():
    asks = {**START, "do": "pass", "where": {"resource": "metal"}}
    strict, free = lesson(asks), lesson({**asks, "free": True})
    with pytest.raises(Refused, match="arrow"):
        strict.match.apply(Pass("food"))
    free.match.apply(Pass("food"))
    assert (free.number, free.asked, free.can_pass) == (0, Pass("metal"), False)
    free.match.apply(Pass("metal"))
    assert free.step is None


def test_a_step_that_cannot_be_done_refuses_nothing_and_can_be_passed():
    taught = lesson({**START, "do": "cast"})
    assert taught.can_pass
    taught.match.apply(Pass("food"))


def test_time_stands_still_while_a_step_is_read_and_runs_while_one_waits_for_an_event():
    taught = lesson(START, READ, DUSK, READ)
    taught.match.apply(StartDay())
    taught.match.step(100)
    assert taught.match.game.tick == 0
    taught.pass_step()
    taught.match.step(5000)
    assert taught.number == 3


def test_the_opponent_waits_while_a_step_is_read_and_its_moves_finish_no_step():
    ends = {**START, "do": "end_turn"}
    taught = lesson(READ, ends, mode="duel", first=1)
    assert taught.match.step(1) == []
    taught.pass_step()
    while taught.match.bot_to_move:
        taught.match.step(1)
    assert taught.match.moves and taught.number == 1 and taught.asked


def test_a_lesson_that_is_ended_lets_the_game_go():
    taught = lesson(START, READ, READ)
    taught.match.apply(StartDay())
    taught.end()
    taught.match.step(5)
    assert taught.match.game.tick == 5


@pytest.mark.parametrize(
    ("steps", "path", "said"),
    [
        ([{**START, "do": "start_dy"}], ("steps", 0, "do"), "Did you mean `start_day`?"),
        ([{**START, "do": "pass", "where": {"resource": "gold"}}], ("steps", 0, "where"), "`{resource: food}`"),
        ([READ, {**DUSK, "event": "DayEnds", "where": {}}], ("steps", 1, "event"), "Did you mean `DayEnded`?"),
        ([{**DUSK, "event": "SiegeEnded", "where": {}}, READ], ("steps", 1, "say"), "Remove it"),
    ],
)
def test_a_rehearsal_points_at_the_step_that_cannot_be_finished(steps, path, said):
    (problem,) = rehearse(taught := tutorial(*steps), Content([*game_content(), taught]))
    assert problem.path == path and said in problem.hint


def test_a_rehearsal_reports_a_setup_that_the_mode_refuses():
    (problem,) = rehearse(taught := tutorial(READ, difficulty="eazy"), Content([*game_content(), taught]))
    assert "did you mean 'easy'" in problem.message


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ({**START, "event": "DayEnded"}, "not both"),
        ({**READ, "where": {"day": "1"}}, "needs a `do`"),
        ({**START, "point": []}, "nothing to click"),
        ({**READ, "point": [{"control": "A", "place": [1, 2]}]}, "exactly one"),
        ({**READ, "point": [{"card": "watchtowr"}]}, "nothing has the id"),
    ],
)
def test_a_step_that_contradicts_itself_is_a_problem(step, said):
    (problem,) = problems_within(tutorial(step), game_content())
    assert said in problem.message


def test_every_tutorial_of_the_game_can_be_finished():
    tutorials = tutorials_in(game_content())
    assert "siege" in {each.mode for each in tutorials}
    assert [(each.id, problem) for each in tutorials for problem in rehearse(each, game_content())] == []
