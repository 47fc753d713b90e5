import json
import os

import pytest

from tests.authoring import FRONTIER, command
from tests.engine import shrinehold

SHORT = ["sim", "siege", "--days", "4", "--json"]


def lines(run):
    assert run.status == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_game_i_uses_seed_s_plus_i_whatever_the_processes_and_the_hash_seed():
    one = lines(shrinehold(*SHORT, "--games", 3, "--seed", 5, "--jobs", 1, env={**os.environ, "PYTHONHASHSEED": "1"}))
    many = lines(shrinehold(*SHORT, "--games", 2, "--seed", 6, "--jobs", 2, env={**os.environ, "PYTHONHASHSEED": "2"}))
    assert [line["seed"] for line in one] == [5, 6, 7]
    assert list(one[0])[:5] == ["mode", "seed", "outcome", "actions", "hash"]
    assert many == one[1:]


def test_without_json_it_tells_each_game_and_the_share_that_was_won():
    output = shrinehold("sim", "siege", "--days", 1, "--games", 2, "--mod", FRONTIER).stdout.splitlines()
    assert output[0].startswith("seed 0: win (actions ") and output[2] == "greedy won 2 of 2 (100%)"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--give", "watchtowr"], "did you mean 'watchtower'"),
        (["my_mod"], "goes after --mod"),
        (["--games", "0"], "--games"),
        (["--record", f"{__file__}/replays"], "cannot write to"),
    ],
)
def test_a_wrong_call_says_why_with_status_2(arguments, message):
    run = shrinehold(*SHORT, *arguments)
    assert (run.status, run.stdout) == (2, "") and message in run.stderr


def test_a_flag_that_the_mode_passes_over_gets_a_warning():
    run = command("sim", "battle", "--bot", "random", "--opponent", "random", "--give", "cleave", "--first", "you")
    assert run.exit_code == 0 and "--give does nothing in a battle" in run.stderr and "--first does" in run.stderr
