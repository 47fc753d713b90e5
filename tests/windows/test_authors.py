"""An author on Windows, who has Python and no compiler. The checkout has Windows' line ends."""

import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.authoring import copy_of_frontier, edit
from tests.engine import ROOT, run, shrinehold
from tests.windows.environment import python_with
from tests.windows.wine import until

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("wine")]
LONG = 3600
OFFLINE = ["--no-index", "--no-build-isolation", "--no-compile"]
WRITE_A_PLAYERS_FILE = """
import pathlib, sys, threading
from msgspec import Struct
from shrinehold.core.formats import Format
from shrinehold.core.store import Store

class Note(Struct):
    text: str

store = Store(pathlib.Path(sys.argv[1]), Format("note", Note), print)
if sys.argv[3:]:
    threading.Timer(0.5, pathlib.Path(sys.argv[3]).unlink).start()
print(store.write(Note(sys.argv[2])), store.read().text)
"""


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("author") / "a clöne"
    listed = run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", ":!tests"], cwd=ROOT).stdout
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        data = (ROOT / name).read_bytes()
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if b"\0" in data else data.replace(b"\n", b"\r\n"))
    yield folder
    shutil.rmtree(folder.parent)


@pytest.fixture(scope="module")
def python(booted_wine, checkout):
    """Its own pip has installed the checkout, and found every dependency at hand."""
    python = python_with(checkout.with_name("Pythön"), "pip", "matplotlib")
    building = [sys.executable, "-m", "pip", "install", "--target", python.parent / "Lib/site-packages", "setuptools"]
    assert run(building).status == 0
    done = booted_wine.run(python, "-m", "pip", "install", *OFFLINE, checkout, timeout=LONG)
    assert done.status == 0, done.output
    return python


@pytest.fixture
def author(wine, python, tmp_path):
    def calls(*arguments, status=0):
        done = wine.run(python.parent / "Scripts/shrinehold.exe", *arguments, cwd=tmp_path, timeout=LONG)
        assert done.status == status and "Traceback" not in done.output, done.output
        return done

    return calls


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_new_mod_is_checked_tried_translated_and_packed(author, tmp_path):
    author("new", "my_mod")
    assert shrinehold("new", "my_mod", cwd=(linux := tmp_path / "linux").mkdir() or linux).status == 0
    assert files_in(tmp_path / "my_mod") == files_in(linux / "my_mod")
    for arguments in (["check"], ["try"], ["translate", "--own"], ["pack", "--out", "my mod.zip"]):
        author(arguments[0], "my_mod", *arguments[1:])
    assert shrinehold("check", tmp_path / "my mod.zip").status == 0


def test_output_to_a_pipe_is_utf_8_and_the_same_as_on_linux(author, tmp_path):
    edit(copy_of_frontier(tmp_path) / "cards.yaml", "Beacon", "塔 Phäre")
    for arguments in (["show", "frontier_beacon", "--mod", "frontier"], ["reference"]):
        assert author(*arguments).stdout.replace("\\", "/") == shrinehold(*arguments, cwd=tmp_path).stdout.replace(
            "\\", "/"
        )
    edit(tmp_path / "frontier/cards.yaml", "range", "射程")
    assert "unknown key `射程`" in author("check", "frontier", status=1).output


def test_build_gives_the_same_bytes_as_on_linux(author, tmp_path):
    copy_of_frontier(tmp_path)
    author("build", "--mod", "frontier", "--out", "windows")
    assert shrinehold("build", "--mod", "frontier", "--out", "linux", cwd=tmp_path, timeout=LONG).status == 0
    windows, linux = files_in(tmp_path / "windows"), files_in(tmp_path / "linux")
    differing = {name for name in windows | linux if windows.get(name) != linux.get(name)}
    # These two hold hashes of the source files, whose line ends differ in this checkout.
    assert len(linux) > 500 and differing <= {"index.tres", "build.json"}


def test_games_played_side_by_side_are_those_of_linux_and_their_replays_verify_there(author, tmp_path):
    flags = ["sim", "duel", "--games", "3", "--seed", "7", "--bot", "greedy", "--json"]
    lines = author(*flags, "--jobs", "2", "--record", "replays").stdout
    assert lines == shrinehold(*flags).stdout
    replay = min((tmp_path / "replays").iterdir())
    verified = shrinehold("replay", replay, "--verify").clean().stdout
    assert verified in lines and json.loads(verified) and author("replay", replay, "--verify").stdout == verified


def test_the_other_commands_that_need_no_engine_work(author, tmp_path):
    author("schemas", "--out", "schemas")
    assert files_in(tmp_path / "schemas") | {".gdignore": b""} == files_in(ROOT / "schemas")
    author("listen", "ui_saved", "--out", "sound.wav")
    author("gallery", "--out", "gallery")
    author("balance", "duel", "--games", "4", "--bot", "random", "--out", "report")
    assert all((tmp_path / name).stat().st_size for name in ("sound.wav", "gallery/index.html", "report/index.html"))


def test_doctor_is_content_and_what_needs_the_engine_says_where_to_play(author):
    assert "AppData\\Roaming\\shrinehold" in author("doctor").stdout
    for arguments in (["play"], ["export", "--out", "out"], ["godot"]):
        assert "On Windows, play the exported game" in author(*arguments, status=1).stderr


def test_the_run_script_of_a_checkout_works(wine, python, checkout, tmp_path):
    """Its environment sees this Python's packages, as nothing is to be fetched."""
    wine.run(python, "-m", "venv", "--system-site-packages", "--without-pip", checkout / ".venv").clean()
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    done = wine.run(python, checkout / "run", "check", cwd=tmp_path, env=offline, timeout=LONG)
    assert done.status == 0, done.output
    assert wine.run(python, checkout / "run", "check", "nowhere", cwd=tmp_path, env=offline).status == 2


def test_a_players_file_survives_a_scanner_that_holds_it_open(wine, python, tmp_path):
    file, held, script = tmp_path / "note.json", tmp_path / "held", tmp_path / "write.py"
    script.write_text(WRITE_A_PLAYERS_FILE)
    assert wine.run(python, script, file, "first").stdout == "True first\n"
    with ThreadPoolExecutor() as pool:
        pool.submit(wine.desktop, "hold", file, held)
        until(held.exists, "the scanner")
        try:
            assert wine.run(python, script, file, "second").stdout.endswith("What was there is safe.\nFalse first\n")
            assert wine.run(python, script, file, "third", held).stdout == "True third\n"
        finally:
            held.unlink(missing_ok=True)
