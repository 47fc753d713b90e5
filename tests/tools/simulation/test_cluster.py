"""A real Dask cluster on this machine's loopback address."""

import socket
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from tests.authoring import FRONTIER, command
from tests.engine import SHRINEHOLD, shrinehold

pytestmark = pytest.mark.slow

RANDOM = ["--bot", "random", "--opponent", "random", "--mod", str(FRONTIER)]


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with LocalCluster(n_workers=0, host="127.0.0.1", scheduler_port=0, dashboard_address="127.0.0.1:0") as empty:
        call = [sys.executable, "-m", "distributed.cli.dask_worker", empty.scheduler_address, "--host", "127.0.0.1"]
        call += ["--no-nanny", "--no-dashboard", "--nthreads", "2", "--local-directory", str(tmp_path)]
        workers = [subprocess.Popen(call, cwd=tmp_path) for _ in range(2)]
        try:
            with Client(empty, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=300)
            yield empty.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_results_of_one_process_though_a_worker_is_killed_midway(cluster, tmp_path, monkeypatch):
    address, workers = cluster
    sim = ["sim", "duel", *RANDOM, "--games", "200", "--json"]
    call = [*SHRINEHOLD, *sim, "--scheduler", address, "--record", tmp_path / "games"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as run:
        lines = [run.stdout.readline() for _ in range(40)]
        workers[0].kill()
        assert run.poll() is None
        lines += run.stdout
    assert run.returncode == 0 and "".join(lines) == command(*sim, "--jobs", 1).stdout
    assert shrinehold("replay", tmp_path / "games/duel-199.json", "--verify").stdout == lines[-1]

    found = []
    for number, where in enumerate((["--scheduler", address], ["--jobs", 1], ["--jobs", 3])):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / f"cache {number}"))
        shrinehold("balance", "duel", *RANDOM, "--card", "archer", "--games", 10, "--out", tmp_path, *where).clean()
        found.append((tmp_path / "findings.json").read_text())
    assert found[0] == found[1] == found[2]


def test_an_address_at_which_no_scheduler_answers_is_a_wrong_call():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        run = shrinehold("sim", "duel", "--scheduler", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert run.status == 2 and "no Dask scheduler answers" in run.stderr and "Traceback" not in run.stderr
