import functools
import json
import multiprocessing
import signal
import subprocess
from pathlib import Path

import psutil
import pytest

from shrinehold.duel.game import Duel
from shrinehold.records.replays import read_replay
from shrinehold_tools.simulation import executors
from tests.authoring import command
from tests.engine import SHRINEHOLD
from tests.programs import heed

DUELS = ["sim", "duel", "--bot", "random", "--opponent", "random", "--json"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/shrinehold"


def played_here(monkeypatch):
    """The seeds of the duels that this process plays from now on."""
    seeds, apply = set(), Duel.apply
    monkeypatch.setattr(Duel, "apply", lambda duel, action: seeds.add(duel.setup.seed) or apply(duel, action))
    return seeds


@pytest.mark.parametrize("how", [signal.SIGINT, pytest.param(signal.SIGKILL, marks=pytest.mark.slow)])
def test_a_run_that_is_stopped_leaves_no_process_and_goes_on_from_its_finished_games(cache, monkeypatch, how):
    call = [*SHRINEHOLD, *DUELS, "--games", "100000", "--jobs", "2"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=heed) as first:
        before = [first.stdout.readline() for _ in range(5)]
        workers = psutil.Process(first.pid).children()
        first.send_signal(how)
        # The workers hold the pipes too, so this ends only when they have.
        complaint = first.communicate(timeout=60)[1]
    assert len(workers) >= 2 and "Traceback" not in complaint
    assert how == signal.SIGKILL or (first.returncode == 130 and "finished games are kept" in complaint)
    (journal,) = cache.glob("games/*")
    kept = len(journal.read_text().splitlines())
    with journal.open("a") as file:
        file.write('\n{"fixture": {"set')

    seeds = played_here(monkeypatch)
    resumed = command(*DUELS, "--games", kept + 2, "--jobs", 1).stdout
    assert resumed.startswith("".join(before)) and seeds and min(seeds) >= 5 and not journal.exists()
    assert resumed == command(*DUELS, "--games", kept + 2, "--jobs", 1).stdout and min(seeds) == 0


def test_a_game_that_raises_is_reported_with_its_seed_and_replay_and_the_others_are_played(monkeypatch):
    apply = Duel.apply

    def faulty(duel, action):
        if duel.setup.seed == 1 and duel.summary()["round"] == 3:
            raise ZeroDivisionError("planted")
        return apply(duel, action)

    monkeypatch.setattr(Duel, "apply", faulty)
    run = command(*DUELS, "--games", 3, "--jobs", 1)
    assert run.exit_code == 1 and [json.loads(line)["seed"] for line in run.stdout.splitlines()] == [0, 2]
    assert "seed 1 raised ZeroDivisionError: planted" in run.stderr and "in faulty" in run.stderr
    replay = read_replay(Path(run.stderr.split("(replay: ")[1].split(")\n")[0]))
    assert replay.seed == 1 and replay.recording.segments[0].actions > 4 and "planted" in replay.fault


def test_a_cache_that_cannot_be_written_costs_only_the_going_on(cache):
    cache.mkdir(parents=True)
    (cache / "games").write_text("in the way")
    run = command(*DUELS, "--games", 2, "--jobs", 1)
    assert (run.exit_code, len(run.stdout.splitlines()), run.stderr.count("cannot be kept")) == (0, 2, 1)


def test_processes_that_start_afresh_as_on_macos_and_windows_play_the_same_games(monkeypatch):
    afresh = functools.partial(executors.ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(executors, "ProcessPoolExecutor", afresh)
    assert command(*DUELS, "--games", 2, "--jobs", 2).stdout == command(*DUELS, "--games", 2, "--jobs", 1).stdout != ""


def test_recording_never_replaces_another_games_replay_or_a_file_of_the_users(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "duel-0.json").write_text("My notes")
    lines = [command(*DUELS, "--hero", hero, "--record", folder).stdout for hero in ("mage", "druid", "mage")]
    assert (folder / "duel-0.json").read_text() == "My notes" and len(list(folder.iterdir())) == 3
    assert [read_replay(folder / f"duel-0-{n}.json").result for n in (2, 3)] == list(map(json.loads, lines[:2]))
