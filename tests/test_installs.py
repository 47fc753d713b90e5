"""From a copy of the sources to a game that plays, as a new user gets there."""

import json
import os
import shutil
import sys

import pytest

from shrinehold_tools import places
from tests.engine import ROOT, run, shrinehold

pytestmark = pytest.mark.slow
GAME = ["--seed", "7", "--bot", "greedy", "--days", "3"]


@pytest.fixture
def clone(tmp_path):
    files = run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT).stdout.split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), files):
        (tmp_path / "a clöne" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "a clöne" / name)
    return tmp_path / "a clöne"


@pytest.fixture
def user(tmp_path):
    """A new user's environment, with no display. The engine is the one thing that is not fetched again."""
    (tmp_path / "cache/shrinehold").mkdir(parents=True)
    (tmp_path / "cache/shrinehold/engine").symlink_to(places.cache() / "engine")
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SHRINEHOLD" not in name}
    return {**kept, "XDG_CACHE_HOME": str(tmp_path / "cache")}


def test_run_sets_up_once_and_without_a_display_shows_a_bots_siege(clone, user):
    first = run([clone / "run"], env=user, timeout=1200)
    assert first.status == 0 and "There is no display" in first.stderr and "Setting up" in first.stderr
    assert first.stdout.startswith("Day 1") and json.loads(first.stdout.splitlines()[-1])["mode"] == "siege"
    second = run([clone / "run", "play", "--mode", "siege", *GAME, "--headless"], env=user).clean()
    assert second.stderr == ""


def test_without_a_compiler_content_still_checks_and_play_says_what_is_missing(clone, user):
    user["CC"] = "no-such-compiler"
    assert run([clone / "run", "check"], env=user, timeout=1200).status == 0
    refused = run([clone / "run", "play", "--mode", "siege", *GAME, "--headless"], env=user)
    assert refused.status == 1 and "C compiler" in refused.stderr and "Traceback" not in refused.stderr


def test_a_wheel_plays_from_another_folder_and_writes_only_to_the_cache(clone, user, tmp_path):
    environment, elsewhere = tmp_path / "new environment", tmp_path / "elsewhere"
    elsewhere.mkdir()
    assert run([sys.executable, "-m", "venv", environment]).status == 0
    pip = [environment / "bin/python", "-m", "pip"]
    assert run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, clone], timeout=1200).status == 0
    shutil.rmtree(clone)
    assert run([*pip, "install", *tmp_path.glob("*.whl")], timeout=1200).status == 0
    before = {path for path in environment.rglob("*") if "__pycache__" not in path.parts}
    command = [environment / "bin/shrinehold", "play", "--mode", "siege", *GAME, "--headless"]
    played = run(command, env=user, cwd=elsewhere).clean()
    assert played.stdout == shrinehold("sim", "siege", "--games", "1", *GAME, "--json").stdout
    assert (
        run([environment / "bin/shrinehold", "export", "--out", tmp_path / "out"], env=user, cwd=elsewhere).status == 0
    )
    assert run([tmp_path / "out/shrinehold", *command[2:]], env={"HOME": str(tmp_path)}).clean().stdout == played.stdout
    assert before == {path for path in environment.rglob("*") if "__pycache__" not in path.parts}
    assert not list(elsewhere.iterdir())
