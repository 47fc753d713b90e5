"""`play` and its flags, through the real engine."""

import json
import shutil

import pytest
from PIL import Image, ImageChops

from tests.engine import ROOT, game_project, run_godot, shrinehold

SHORT = ["--seed", 7, "--days", 3]


def raw(*arguments):
    """As the exported game gets them: with no command line before it."""
    return run_godot(game_project(), "--", *arguments, timeout=120)


@pytest.mark.parametrize(
    "setup",
    [
        pytest.param(["--seed", 7, "--bot", "greedy"], marks=pytest.mark.slow),
        ["--seed", 7, "--days", 8, "--bot", "greedy"],
        ["--seed", 2, "--bot", "random", "--difficulty", "hard", "--give", "meteor", "--spawn", "lich"],
        [*SHORT, "--bot", "greedy", "--mod", ROOT / "tests/samples/frontier"],
    ],
    ids=["a whole siege", "greedy", "set up", "modded"],
)
def test_a_bot_in_the_scenes_prints_only_the_line_that_sim_prints(setup):
    played = shrinehold("play", "--mode", "siege", "--headless", *setup).clean()
    assert played.stdout == shrinehold("sim", "siege", "--json", *setup).clean().stdout


def test_a_replay_is_shown_to_its_recorded_end_and_a_damaged_one_fails(tmp_path):
    line = shrinehold("sim", "siege", *SHORT, "--json", "--record", tmp_path).clean().stdout
    (file,) = tmp_path.iterdir()
    told = shrinehold("play", "--replay", file.name, "--headless", "--narrate", cwd=tmp_path).clean().stdout
    assert told.endswith(line) and [each[:6] for each in told.splitlines()[:2]] == ["Day 1:", "Day 2:"]

    record = json.loads(file.read_text())
    file.write_text(json.dumps(record | {"result": record["result"] | {"kills": -1}}))
    failed = shrinehold("play", "--replay", file, "--headless")
    assert failed.status == 1 and f"{file}: error: it is damaged" in failed.stderr and not failed.stdout


def test_a_bot_plays_a_loaded_save_to_its_end_and_leaves_the_file_alone(tmp_path, content):
    from shrinehold.records.definitions import basis_for
    from shrinehold.records.saves import SAVE, save_of
    from tests.records.games import under_way

    match, file = under_way(content, "battle"), tmp_path / "game.auto.json"
    file.write_bytes(before := SAVE.encode(save_of(match, basis_for(content))))
    match.play_out()
    played = shrinehold("play", "--load", file.name, "--bot", "greedy", "--headless", cwd=tmp_path).clean()
    assert played.stdout == match.result_line() + "\n"
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]
    file.write_bytes(before[:-50])
    failed = shrinehold("play", "--load", file, "--bot", "greedy", "--headless")
    assert failed.status == 1 and failed.stderr.startswith(f"{file}: error: it is damaged")


def test_the_same_seed_and_frames_give_the_same_picture(tmp_path, display):
    for name in ("one.png", "two.png"):
        flags = [*SHORT, "--bot", "greedy", "--frames", 25, "--screenshot", name]
        shrinehold("play", *flags, cwd=tmp_path, env=display.environment).clean()
    one, two = (Image.open(tmp_path / name).convert("RGB") for name in ("one.png", "two.png"))
    assert one.size == (1280, 720) and len(one.getcolors(10**6)) > 5000
    assert ImageChops.difference(one, two).getbbox() is None


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--headless"], "nobody can play without a window"),
        (["--screenshot", "a.png"], "--screenshot needs --frames"),
        (["--frames", 1, "--screenshot", "no/such/a.png"], "there is no folder"),
        (["--replay", ROOT / "run", "--bot", "greedy"], "--replay takes no --bot"),
        (["--bot", "greedy", "--headless", "--give", "watchtowr"], "did you mean 'watchtower'"),
    ],
)
def test_a_wrong_call_is_status_2(arguments, says):
    done = shrinehold("play", *arguments)
    assert done.status == 2 and says in done.stderr and not done.stdout


def test_the_running_game_reads_the_flags_itself():
    assert "--screenshot PNG" in raw("--help").clean().stdout
    wrong = raw("--sead", "7")
    assert wrong.status == 2 and "--seed" in wrong.stderr


def test_a_broken_mod_is_status_1_with_its_place(tmp_path):
    mod = shutil.copytree(ROOT / "tests/samples/frontier", tmp_path / "frontier")
    (mod / "cards.yaml").write_text((mod / "cards.yaml").read_text().replace("cooldown", "cooldwn"))
    flags = ["--bot", "greedy", "--headless", "--mod", mod]
    for done in (shrinehold("play", *flags), raw(*flags)):
        assert done.status == 1 and "cards.yaml:11:7" in done.stderr and not done.stdout


@pytest.mark.parametrize(
    ("script", "sound", "broken"),
    [("siege/pace.py", "return int(ticks)", "return ticks // 0"), ("main.py", "import click", "import clack")],
    ids=["during the day", "before the start"],
)
def test_a_script_that_raises_ends_a_headless_run_with_status_1(tmp_path, script, sound, broken):
    for name in ("scenes", "addons", "generated", ".godot"):
        shutil.copytree(game_project() / name, tmp_path / name)
    shutil.copy(game_project() / "project.godot", tmp_path)
    file = tmp_path / "scenes" / script
    file.write_text(file.read_text().replace(sound, broken))
    done = run_godot(tmp_path, "--", "--bot", "greedy", "--headless", timeout=120)
    assert done.status == 1 and f"res://scenes/{script}" in done.stderr
