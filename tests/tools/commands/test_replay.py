import json

import pytest

from tests.authoring import copy_of_frontier, edit
from tests.engine import shrinehold
from tests.records.samples import FIGURES, FOLDER


@pytest.fixture
def recorded(tmp_path):
    mod = copy_of_frontier(tmp_path)
    options = ["--seed", 7, "--days", 3, "--give", "frontier_beacon", "--mod", mod]
    run = shrinehold("sim", "siege", *options, "--record", tmp_path / "new" / "games", "--json")
    return tmp_path / "new" / "games" / "siege-7.json", run.stdout, mod


def test_a_replay_gives_the_line_that_sim_gave_whatever_becomes_of_its_mod(recorded):
    file, line, mod = recorded
    assert shrinehold("replay", file, "--verify").clean().stdout == line != ""
    moved = mod.rename(mod.with_name("moved"))
    assert shrinehold("replay", file, "--verify").clean().stdout == line
    edit(moved / "cards.yaml", "range: 5", "range: 6")
    assert shrinehold("replay", file, "--verify", "--mod", moved).clean().stdout == line


def test_a_changed_replay_exits_1_and_names_the_file(recorded):
    file = recorded[0]
    replay = json.loads(file.read_text())
    replay["result"]["kills"] += 1
    file.write_text(json.dumps(replay))
    run = shrinehold("replay", file, "--verify")
    assert (run.status, run.stdout) == (1, "") and run.stderr.startswith(f"{file}: error: it is damaged")


def test_a_replay_of_the_first_release_gives_the_line_that_it_gave_then():
    file = FOLDER / "shrinehold-replay-v1-modded-battle-whole-0.1.0.json"
    run = shrinehold("replay", file, "--verify")
    assert (run.status, run.stdout, run.stderr) == (0, json.dumps(FIGURES[file.name]["result"]) + "\n", "")
