import json

import pytest

from tests.authoring import copy_of_frontier, edit
from tests.engine import shrinehold


@pytest.fixture
def recorded(tmp_path):
    mod = copy_of_frontier(tmp_path)
    options = ["--seed", 7, "--days", 3, "--give", "frontier_beacon", "--mod", mod]
    run = shrinehold("sim", "siege", *options, "--record", tmp_path / "new" / "games", "--json")
    return tmp_path / "new" / "games" / "siege-7.json", run.stdout, mod


def test_a_replay_gives_the_line_that_sim_gave_and_finds_its_mods(recorded):
    file, line, mod = recorded
    assert shrinehold("replay", file, "--verify").stdout == line != ""
    moved = mod.rename(mod.with_name("moved"))
    gone = shrinehold("replay", file, "--verify")
    assert gone.status == 1 and "say where with --mod" in gone.stderr
    assert shrinehold("replay", file, "--verify", "--mod", moved).stdout == line
    edit(moved / "cards.yaml", "range: 5", "range: 5  # Far.")
    assert shrinehold("replay", file, "--verify", "--mod", moved).stdout == line
    edit(moved / "cards.yaml", "range: 5", "range: 6")
    assert "has changed since" in shrinehold("replay", file, "--verify", "--mod", moved).stderr


def test_a_changed_replay_exits_1_and_names_the_file_and_the_action(recorded):
    file = recorded[0]
    replay = json.loads(file.read_text())
    del replay["moves"][1]
    file.write_text(json.dumps(replay))
    run = shrinehold("replay", file, "--verify")
    assert (
        (run.status, run.stdout) == (1, "") and run.stderr.startswith(f"{file}: error: ") and "action 2" in run.stderr
    )
