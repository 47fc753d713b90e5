import itertools
import os
import random
import shutil
import signal
import subprocess
import time

import pytest

from shrinehold.content.bundle import unpack
from shrinehold_tools.loading import load
from tests.authoring import FRONTIER, command, copy_of_frontier, edit, files_of
from tests.engine import SHRINEHOLD, shrinehold
from tests.programs import heed


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    out = tmp_path_factory.mktemp("first") / "out"
    shrinehold("build", "--mod", FRONTIER, "--out", out, env={**os.environ, "PYTHONHASHSEED": "1"}).clean()
    return out


@pytest.fixture
def out(first_build, tmp_path):
    return shutil.copytree(first_build, tmp_path / "out")


def start(*arguments, **options):
    return subprocess.Popen([*SHRINEHOLD, "build", *map(str, arguments)], text=True, preexec_fn=heed, **options)


def test_there_is_a_resource_for_each_definition_and_a_bundle_of_them_all(first_build):
    content = unpack((first_build / "bundle.json").read_bytes())
    assert list(content) == list(load([FRONTIER]))
    assert {file.stem for file in first_build.glob("*/*.tres")} >= {each.id for each in content}


def test_two_builds_of_the_same_content_are_the_same_bytes(first_build, tmp_path):
    mod = copy_of_frontier(tmp_path)
    (mod / "cards.yaml").write_bytes((mod / "cards.yaml").read_text().replace("\n", "\r\n").encode("utf-16"))
    environment = {**os.environ, "PYTHONHASHSEED": "2", "SHRINEHOLD_NO_CACHE": "1"}
    shrinehold("build", "--mod", "frontier", "--out", "other", cwd=tmp_path, env=environment).clean()
    assert files_of(tmp_path / "other") == files_of(first_build)


def test_building_over_an_older_or_damaged_build_gives_the_same_bytes_too(first_build, out, tmp_path):
    mod = copy_of_frontier(tmp_path)
    edit(mod / "cards.yaml", "frontier_downpour", "frontier_drizzle")
    command("build", "--mod", mod, "--out", out)
    assert not (out / "siege_cards/frontier_downpour.tres").exists()
    (out / "enemies/goblin.tres").write_text("damaged")
    (out / "fonts/bold.tres").unlink()
    command("build", "--mod", FRONTIER, "--out", out)
    assert files_of(out) == files_of(first_build)


def test_a_mistake_exits_with_1_and_leaves_the_last_good_build_whole(first_build, out, tmp_path):
    edit(copy_of_frontier(tmp_path) / "cards.yaml", "range", "rnage")
    done = command("build", "--mod", tmp_path / "frontier", "--out", out)
    assert done.exit_code == 1 and "cards.yaml:10:7: error" in done.stderr
    assert files_of(out) == files_of(first_build)


def test_build_never_removes_a_file_that_it_did_not_write(out, tmp_path):
    mod = copy_of_frontier(tmp_path)
    assert command("build", "--out", mod).exit_code == 2 and files_of(mod) == files_of(FRONTIER)
    (out / "enemies/notes.txt").write_text("mine")
    assert command("build", "--out", out).exit_code == 0 and (out / "enemies/notes.txt").read_text() == "mine"


def test_a_build_killed_while_it_writes_leaves_the_last_good_one_and_the_next_clears_up(first_build, out, tmp_path):
    with start("--out", out) as building:
        while not (tmp_path / ".out.draft/enemies").exists():
            assert building.poll() is None
        building.kill()
    assert files_of(out) == files_of(first_build)
    assert command("build", "--out", out).exit_code == 0 and not (tmp_path / ".out.draft").exists()


@pytest.mark.slow
def test_a_build_killed_at_any_moment_leaves_one_whole_build(first_build, out, tmp_path):
    began = time.monotonic()
    shrinehold("build", "--out", out).clean()
    took, dice = time.monotonic() - began, random.Random(1)
    builds = [files_of(first_build), files_of(out)]
    for _ in range(60):
        with start("--out", out, *(["--mod", FRONTIER] if files_of(out) == builds[1] else [])) as building:
            time.sleep(dice.uniform(0.5, 1.1) * took)
            building.kill()
        assert files_of(out) in builds


def test_builds_at_the_same_time_take_turns(first_build, out, tmp_path):
    mods = [copy_of_frontier(tmp_path / str(number)) for number in range(3)]
    for number, mod in enumerate(mods):
        edit(mod / "cards.yaml", "range: 3", f"range: {number + 6}")
    assert [each.wait() for each in [start("--mod", mod, "--out", out) for mod in mods]] == [0, 0, 0]
    left = files_of(out)
    winner = unpack(left["bundle.json"])["frontier_brazier"].attack.range - 6
    assert "up to date" in command("build", "--mod", mods[int(winner)], "--out", out).stdout


def test_watch_builds_each_edit_and_keeps_the_last_good_build_through_a_broken_one(out, tmp_path):
    cards = copy_of_frontier(tmp_path) / "cards.yaml"
    watching = start("--watch", "--mod", cards.parent, "--out", out, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def after(old, new):
        edit(cards, old, new)
        said = "".join(itertools.takewhile(lambda line: not line.startswith("Watching"), watching.stdout))
        return said, unpack((out / "bundle.json").read_bytes())["frontier_brazier"].attack.range

    try:
        assert "up to date" in watching.stdout.readline() and "Watching" in watching.stdout.readline()
        assert after("range: 3", "range: 7")[1] == 7
        said, kept = after("range: 7", "rnage: 8")
        assert "cards.yaml:10:7: error" in said and kept == 7
        assert after("rnage", "range")[1] == 8
        watching.send_signal(signal.SIGINT)
        assert watching.wait(30) == 0
    finally:
        watching.kill()
        watching.communicate()
