import os
import time
from concurrent.futures import BrokenExecutor
from pathlib import Path

import pytest

import godot
from tests.engine import make_project, run, run_godot, shrinehold
from tests.godot.playground import in_playground, write

JOBS = """
import os, time
from godot import FileAccess, Vector2

def double(vector):
    return vector * 2, os.getpid(), FileAccess.file_exists("res://jobs.py")

def fail():
    raise KeyError("no such thing")

def never_end(file):
    with open(file, "w") as mark:
        mark.write(str(os.getpid()))
    time.sleep(600)
"""
MAIN = """
import os, time, godot, jobs

@godot.exposed
class Main(godot.Node):
    def _ready(self):
        worker, mark = godot.Worker(), os.environ["MARK"]
        vector, process, found = worker.submit(jobs.double, godot.Vector2(1, 2)).result()
        print(vector, process != os.getpid(), found)
        worker.submit(jobs.never_end, mark)
        while not (os.path.exists(mark) and os.path.getsize(mark)):
            time.sleep(0.01)
        os._exit(9) if os.environ.get("CRASH") else self.get_tree().quit()
"""
FILES = {
    "project.godot": 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\nrun/flush_stdout_on_print=true\n',
    "main.tscn": '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.py" id="1"]\n'
    '[node name="Main" type="Node"]\nscript = ExtResource("1")\n',
    "main.py": MAIN,
    "jobs.py": JOBS,
}


@in_playground
def test_a_worker_runs_a_scripts_functions_in_another_process_and_outlives_their_failures(root):
    write("res://jobs.py", JOBS)
    import jobs

    with godot.Worker() as worker:
        vector, process, found = worker.submit(jobs.double, godot.Vector2(1, 2)).result()
        assert (vector, found) == (godot.Vector2(2, 4), True) and process != os.getpid()
        assert list(worker.map(pow, [2, 3], [3, 2])) == [8, 9]
        assert worker.submit(bytes, 20_000_000).result() == bytes(20_000_000)

        with pytest.raises(KeyError, match="no such thing") as caught:
            worker.submit(jobs.fail).result()
        assert "in fail" in caught.value.__notes__[0]
        with pytest.raises(TypeError, match="lives in the engine"):
            worker.submit(print, root).result()
        with pytest.raises(TypeError, match="lives in the engine"):
            worker.submit(godot.Resource).result()

        first, dropped = worker.submit(time.sleep, 0.2), worker.submit(os._exit, 1)
        assert dropped.cancel() and first.result() is None
        assert worker.submit(os.getpid).result() == process

        with pytest.raises(BrokenExecutor, match="status 7"):
            worker.submit(os._exit, 7).result()
        assert (again := worker.submit(os.getpid).result()) != process
    assert os.name == "nt" or not Path(f"/proc/{again}").exists()
    with pytest.raises(RuntimeError, match="shut down"):
        worker.submit(os.getpid)


@pytest.mark.parametrize("crash", ["", "yes"])
def test_a_busy_worker_ends_with_the_game_however_that_ends(tmp_path, monkeypatch, crash):
    """It shares the game's output, so the run lasts until it too has ended."""
    monkeypatch.setenv("MARK", str(tmp_path / "mark"))
    monkeypatch.setenv("CRASH", crash)
    done = run_godot(make_project(tmp_path, FILES))
    assert (done.status, done.output) == (9 if crash else 0, "(2.0, 4.0) True True\n")


@pytest.mark.slow
def test_a_worker_runs_in_an_export(tmp_path):
    project = make_project(tmp_path / "my game", FILES)
    assert shrinehold("export", "--project", project, "--out", tmp_path / "out é", "--no-archive").status == 0
    environment = {"HOME": str(tmp_path), "MARK": str(tmp_path / "mark")}
    done = run([tmp_path / "out é/my_game", "--headless", "--no-header"], env=environment).clean()
    assert done.output == "(2.0, 4.0) True True\n"
