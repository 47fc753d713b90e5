"""Signals and the end of the game are as in any Python program."""

import json
import os
import signal
import subprocess
import textwrap

import pytest

from tests.engine import engine, make_project, run_godot

SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.py" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


def project_that(folder, ready):
    head = "import atexit, json, signal, socket, subprocess, threading, time\nimport godot\n"
    body = textwrap.indent(textwrap.dedent(ready), " " * 8)
    script = f"{head}@godot.exposed\nclass Main(godot.Node):\n    def _ready(self):\n{body}\n"
    return make_project(folder, {"main.py": script, "main.tscn": SCENE})


def interrupted(project, again=False):
    """Sends Ctrl+C once the script has printed a line. With `again`, repeats it until the game ends."""
    with subprocess.Popen(
        [engine().program, "--no-header", "--headless", "--path", project, "main.tscn"],
        env={**os.environ, **engine().environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A job in the background inherits an order to ignore it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        try:
            assert game.stdout.readline() == "ready\n"
            for _ in range(600 if again else 1):
                game.send_signal(signal.SIGINT)
                try:
                    return game.wait(0.2 if again else 120), game.stdout.read()
                except subprocess.TimeoutExpired:
                    pass
            raise AssertionError("the game ran on")
        finally:
            game.kill()


def test_a_broken_pipe_raises(tmp_path):
    ready = """
        self.get_tree().quit()
        ours, theirs = socket.socketpair()
        theirs.close()
        try:
            while True:
                ours.sendall(b"hello")
        except ConnectionError:  # BrokenPipeError, or on Windows one of its kin.
            print("caught")
    """
    assert run_godot(project_that(tmp_path, ready), "main.tscn").clean().output == "caught\n"


def test_threads_that_are_no_daemons_finish_and_then_atexit_runs(tmp_path):
    ready = """
        def save():
            with open("save.json", "w") as file:
                threading.main_thread().join()
                json.dump({"level": godot.load("res://level.gd").new().level()}, file)
            print("saved")

        from concurrent.futures import ThreadPoolExecutor
        ThreadPoolExecutor().submit(lambda: (time.sleep(0.3), print("pooled")))
        atexit.register(print, "bye")
        threading.Thread(target=save).start()
        threading.Thread(target=godot.Semaphore().wait, daemon=True).start()
        self.get_tree().quit()
    """
    (project_that(tmp_path, ready) / "level.gd").write_text("func level(): return 3")
    done = run_godot(tmp_path, "main.tscn")
    assert (done.status, done.stdout) == (0, "pooled\nsaved\nbye\n")
    assert json.loads((tmp_path / "save.json").read_text()) == {"level": 3}


def test_an_object_freed_at_the_exit_can_join_a_thread_that_calls_python(tmp_path):
    ready = """
        class Joiner(godot.RefCounted):
            def __init__(self):
                self.threads = godot.Array([godot.Thread()])
                self.threads[0].start(work)

            def _notification(self, what):
                if what == self.NOTIFICATION_PREDELETE:
                    going.clear()
                    print(self.threads[0].wait_to_finish())

        def work():
            while going:
                godot.OS.delay_msec(1)
            return "joined"

        going = [True]
        json.kept = Joiner()
        self.get_tree().quit()
    """
    project_that(tmp_path, ready)
    assert run_godot(tmp_path, "main.tscn").clean().output == "joined\n"


@pytest.mark.parametrize("then", ["pass", "time.sleep(600)"])
def test_ctrl_c_ends_the_game_in_good_order(tmp_path, then):
    ready = f"atexit.register(print, 'bye'); print('ready'); {then}"
    assert interrupted(project_that(tmp_path, ready)) == (130, "bye\n")


def test_a_scripts_own_handler_of_ctrl_c_takes_its_place(tmp_path):
    ready = "signal.signal(signal.SIGINT, lambda *_: (print('saved'), self.get_tree().quit(5))); print('ready')"
    assert interrupted(project_that(tmp_path, ready)) == (5, "saved\n")


def test_a_second_ctrl_c_kills_a_game_that_is_stuck_in_the_engine(tmp_path):
    project = project_that(tmp_path, "godot.load('res://stuck.gd').new()")
    (project / "stuck.gd").write_text("func _init():\n\tprint('ready')\n\twhile true: OS.delay_msec(10)\n")
    assert interrupted(project, again=True) == (-signal.SIGINT, "")


def test_sys_exit_ends_a_main_loop_that_is_no_scene_tree(tmp_path):
    script = "import atexit, sys, godot\n@godot.exposed\nclass Job(godot.MainLoop):\n    def _process(self, delta):\n"
    script += "        atexit.register(print, 'bye')\n        sys.exit(6)\n"
    done = run_godot(make_project(tmp_path, {"job.py": script}), "--script", "job.py")
    assert (done.status, done.output) == (6, "bye\n")
