import shutil
import sys
import sysconfig

import pytest

from shrinehold_tools.addon import interpreter
from shrinehold_tools.missing import Missing
from tests.engine import ROOT, engine, run, shrinehold


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(ROOT / "examples/fireflies", tmp_path / "plain projéct")


def test_after_addon_a_plain_project_runs_python_in_a_plain_godot(project):
    assert shrinehold("addon", project).status == 0
    done = run([engine().program, "--path", project, "--headless", "--quit-after", "5"]).clean()
    assert "20 fireflies to catch" in done.stdout


def test_addon_keeps_other_extensions_and_rewrites_nothing_a_second_time(project):
    (project / ".godot").mkdir(exist_ok=True)
    (project / ".godot/extension_list.cfg").write_text("res://other.gdextension\n")
    shrinehold("addon", project)
    times = {path: path.stat().st_mtime_ns for path in project.rglob("*")}
    shrinehold("addon", project)
    assert times == {path: path.stat().st_mtime_ns for path in project.rglob("*")}
    assert "res://other.gdextension" in (project / ".godot/extension_list.cfg").read_text()


def test_addon_refuses_a_folder_that_is_no_project(tmp_path):
    done = shrinehold("addon", tmp_path)
    assert done.status == 2 and "no project.godot" in done.stderr and not list(tmp_path.iterdir())


def test_the_godot_command_readies_the_project_that_it_is_given_and_passes_arguments_on(project):
    (project / "meadow.py").write_text(
        (project / "meadow.py").read_text() + "\nimport godot\nprint(list(godot.OS.get_cmdline_user_args()))\n"
    )
    done = shrinehold("godot", "--headless", "--quit-after", "2", "--", "--help", "x", cwd=project).clean()
    assert "['--help', 'x']" in done.stdout


def test_mypy_passes_the_example_and_catches_misuse_of_the_api(project):
    shrinehold("addon", project)
    (project / "wrong.py").write_text(
        "from godot import Label, Vector2, Input\n"
        "from firefly import Firefly\n"
        "Label().txet = 'a'\n"
        "Label().set_position(3)\n"
        "Firefly().speed = 'fast'\n"
        "length: str = (Vector2(1, 2) * 2).length()\n"
        "Input.is_action_pressed()\n"
        "Label().modulate = 'red'\n"
    )
    # The stubs hide their own clashes with Python's rules for overriding, but must name nothing that is not there.
    stubs = project / "typings/godot_api.pyi"
    stubs.write_text(stubs.read_text().replace("# mypy: ignore-errors", ""))
    lines = run([sys.executable, "-m", "mypy", "--strict", "."], cwd=project).stdout.splitlines()
    errors = [line for line in lines if ": error:" in line]
    assert [line.partition(": ")[0] for line in errors if "typings" not in line] == [
        f"wrong.py:{n}" for n in range(3, 8)
    ]
    assert not [line for line in errors if line.endswith(("[name-defined]", "[valid-type]", "[syntax]"))]


def test_a_python_without_a_shared_library_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr("find_libpython.find_libpython", lambda: None)
    with pytest.raises(Missing, match=r"(?s)has no libpython3.*apt-get install libpython3"):
        interpreter.libpython()


def test_a_runtime_that_was_not_built_names_what_the_machine_lacks(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Missing, match=r"(?s)no C compiler.*build-essential"):
        interpreter.native_library("_never_built")
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(Missing, match=r"(?s)headers are not installed.*-dev"):
        interpreter.native_library("_never_built")
