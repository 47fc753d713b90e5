from datetime import UTC, datetime
from itertools import count

import pytest

from shrinehold.career.daily import daily_choices
from shrinehold.career.history import HISTORY, History, Run
from shrinehold.career.milestones import Milestone, Needs
from shrinehold.career.records import Records
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.mode import setup_of
from shrinehold.modes import MODES
from tests.authoring import command, sound, text_at, the_mistake, write_mod

NUMBERS = count()
CONTENT = Content(
    Milestone(id=id, name=id, mode=mode, needs=needs, opens=opens)
    for id, mode, needs, opens in (
        ("played", "siege", Needs(runs=2), ("a", "b")),
        ("won", "siege", Needs(wins=1, score=500), ("b", "c")),
        ("climbed", "siege", Needs(ladder=2), ("d",)),
        ("other", "duel", Needs(runs=1), ("e",)),
    )
)


def run(won=False, score=100, **more):
    own = {"id": str(next(NUMBERS)), "hash": str(next(NUMBERS)), "mode": "siege", "seed": 1, "difficulty": "normal"}
    return Run(**own | more, ended=datetime(2027, 1, 1, tzinfo=UTC), won=won, score=score)


@pytest.mark.parametrize(
    ("runs", "locked"),
    [
        ([], "abcd"),
        ([run(), run()], "cd"),
        ([run(won=True)], "abcd"),
        ([run(won=True, score=500)], "ad"),
        ([run(ladder=2)], "abcd"),
        ([run(won=True, ladder=3)], "abc"),
    ],
)
def test_a_milestone_opens_its_ids_once_all_its_needs_hold(runs, locked):
    assert Records(CONTENT, "siege", runs).locked == tuple(locked)
    assert Records(CONTENT, "siege", runs, all_open=True).locked == ()


def test_records_are_the_best_of_all_runs():
    wins = [True, True, False, True, True, True, False]
    records = Records(CONTENT, "siege", [run(won, score=10 * n, ladder=n) for n, won in enumerate(wins)])
    assert (records.wins, records.longest_streak, records.best_score, records.highest_won) == (5, 3, 60, 5)


def test_a_run_brings_the_same_news_before_and_after_it_is_kept():
    first, second = run(score=200), run(won=True, score=600)
    for runs in ([first], [first, second], [first, second, run(score=900)]):
        news = Records(CONTENT, "siege", runs).news_of(second)
        assert (news.beaten, [each.id for each in news.reached]) == (200, ["played", "won"])


def test_a_run_is_kept_once_however_often_it_ends_or_is_loaded():
    won = run(won=True, id="same", hash="at day 20")
    loaded, endless = run(won=True, hash="at day 20"), run(won=True, score=900, id="same")
    history = History().with_run(won).with_run(loaded)
    assert history.runs == (won,)
    assert history.with_run(endless).runs == (endless,)
    assert HISTORY.decode(HISTORY.encode(history)) == history


def test_the_daily_run_differs_by_date_and_mode_and_locks_nothing():
    days = [(mode, date) for mode in MODES for date in ("2027-01-01", "2027-01-02")]
    setups = [setup_of(mode).heeding(daily_choices(mode, date)) for mode, date in days]
    assert len({each.seed for each in setups}) == len(days)
    assert [(each.mode, each.daily, each.locked) for each in setups] == [(*day, ()) for day in days]


@pytest.mark.parametrize("flags", [[], ["--mode", "siege", "--seed", 1], ["--mode", "siege", "--difficulty", "easy"]])
def test_the_daily_run_takes_a_mode_and_no_other_choice(flags):
    result = command("play", "--daily", *flags)
    assert result.exit_code == 2 and "the same for everyone" in result.stderr


def test_a_mod_adds_a_milestone_and_is_told_of_an_id_that_nothing_has(tmp_path):
    text = "milestones: [{id: first, name: First, mode: siege, needs: {wins: 2}, opens: [%s]}]"
    content = sound(write_mod(tmp_path / "right", {"a.yaml": text % "meteor"}))
    assert plain(content["milestones/first"].text(content)) == "Win 2 runs. Unlocks Meteor (card)."
    mistake = the_mistake(write_mod(tmp_path / "wrong", {"a.yaml": text % "meteer"}))
    assert text_at(mistake).startswith("meteer") and "meteor" in mistake.message
