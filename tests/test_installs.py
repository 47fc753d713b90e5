"""From a copy of the sources to a game that plays, as a new user gets there."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from shrinehold.core import places
from tests.authoring import FRONTIER
from tests.engine import ROOT, run, shrinehold

pytestmark = pytest.mark.slow
GAME = ["--seed", "7", "--bot", "greedy", "--days", "3"]
NOBODY = 65534
LONG = 3600


class Newcomer:
    """Somebody with a copy of the sources, no display, and a home whose name has a space and an accent."""

    def __init__(self, home):
        self.home, self.clone, self.elsewhere = home, home / "a clöne", home / "elsewhere"
        self.elsewhere.mkdir(parents=True)
        listed = run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT).stdout
        for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
            (self.clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, self.clone / name)
        own = ("DISPLAY", "WAYLAND", "SHRINEHOLD", "XDG", "PYTHON", "GODOT")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.environment |= {"XDG_CACHE_HOME": str(home / "cache"), "XDG_DATA_HOME": str(home / "data")}
        self._identity = {}

    def borrow_the_engine(self):
        (self.home / "cache/shrinehold").mkdir(parents=True)
        (self.home / "cache/shrinehold/engine").symlink_to(places.cache() / "engine")

    def give_up_root(self):
        if os.geteuid() == 0:
            run(["chown", "-R", f"{NOBODY}:{NOBODY}", self.home]).clean()
            self._identity = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            self.environment |= {"HOME": str(self.home), "PATH": "/usr/bin:/bin"}

    def tries(self, *command):
        return run(command, env=self.environment, cwd=self.elsewhere, timeout=LONG, **self._identity)

    def runs(self, *command):
        done = self.tries(*command)
        assert done.status == 0, done.output[-5000:]
        return done

    def installs(self, python, *what):
        self.runs(python, "-m", "venv", self.home / "new énv")
        self.runs(self.home / "new énv/bin/python", "-m", "pip", "install", *what)
        return self.home / "new énv/bin/shrinehold"

    def checks_a_mod_plays_and_exports(self, program):
        mod = shutil.copytree(FRONTIER, self.home / "my möd")
        flags = [*GAME, "--mod", mod, "--give", "frontier_beacon"]
        line = shrinehold("sim", "siege", *flags, "--json").stdout
        before = self._installed_files()
        assert "0 errors" in self.runs(program, "check", mod).stdout
        assert self.runs(program, "play", "--mode", "siege", *flags, "--headless").clean().stdout == line
        assert "warning" not in self.runs(program, "export", "--out", self.home / "my gäme", "--no-archive").stderr
        assert (
            self.runs(self.home / "my gäme/shrinehold", "--mode", "siege", *flags, "--headless").clean().stdout == line
        )
        self.runs(program, "doctor")
        assert self._installed_files() == before and not list(self.elsewhere.iterdir())

    def _installed_files(self):
        files = [*(self.home / "new énv").rglob("*"), *self.clone.rglob("*")]
        return {path for path in files if "__pycache__" not in path.parts}


@pytest.fixture
def newcomer():
    # Only its owner may enter pytest's own folder.
    with tempfile.TemporaryDirectory(prefix="shrinehold-") as folder:
        os.chmod(folder, 0o755)
        yield Newcomer(Path(folder, "höme of mine"))


def python(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for found in [*pyenv.glob(f"versions/{version}.*/bin/python"), shutil.which(f"python{version}")]:
        if found and run([found, "-c", ""]).status == 0:
            return found
    return pytest.fail(f"This test needs Python {version}, on PATH or from pyenv.", pytrace=False)


def test_with_an_empty_cache_and_no_root_run_sets_up_once_and_shows_a_bots_siege(newcomer):
    newcomer.give_up_root()
    first = newcomer.runs(newcomer.clone / "run")
    assert "There is no display" in first.stderr and "Setting up: Godot" in first.stderr
    assert first.stdout.startswith("Day 1") and json.loads(first.stdout.splitlines()[-1])["mode"] == "siege"
    assert newcomer.runs(newcomer.clone / "run", "play", "--mode", "siege", *GAME, "--headless").stderr == ""


def test_without_a_compiler_or_the_engine_an_author_checks_builds_and_simulates(newcomer):
    newcomer.environment["CC"] = "no-such-compiler"
    program = newcomer.installs(sys.executable, newcomer.clone)
    newcomer.environment["PATH"] = ""
    newcomer.runs(program, "check", FRONTIER)
    newcomer.runs(program, "build", "--mod", FRONTIER)
    assert newcomer.runs(program, "sim", "siege", *GAME).stdout == shrinehold("sim", "siege", *GAME).stdout
    assert "shrinehold[reports]" in newcomer.runs(program, "balance", "siege", *GAME, "--games", "2").stderr
    for refused in newcomer.tries(program, "play", *GAME, "--headless"), newcomer.tries(program, "doctor"):
        assert refused.status == 1 and "C compiler" in refused.output and "Traceback" not in refused.stderr
    assert not (newcomer.home / "cache/shrinehold/engine").exists()


def test_a_wheel_on_python_3_13(newcomer):
    newcomer.borrow_the_engine()
    newcomer.runs(python("3.13"), "-m", "pip", "wheel", "--no-deps", "--wheel-dir", newcomer.home, newcomer.clone)
    shutil.rmtree(newcomer.clone)
    newcomer.checks_a_mod_plays_and_exports(newcomer.installs(python("3.13"), *newcomer.home.glob("*.whl")))


def test_a_git_url_on_the_systems_python_without_root(newcomer):
    newcomer.give_up_root()
    git = ["git", "-C", newcomer.clone, "-c", "user.name=Newcomer", "-c", "user.email=newcomer@example.org"]
    for step in ("init", "add --all", "commit --message=All"):
        newcomer.runs(*git, *step.split())
    program = newcomer.installs("/usr/bin/python3", f"git+{newcomer.clone.as_uri()}")
    shutil.rmtree(newcomer.clone)
    newcomer.checks_a_mod_plays_and_exports(program)


def test_an_editable_install_on_python_3_11(newcomer):
    newcomer.borrow_the_engine()
    newcomer.checks_a_mod_plays_and_exports(newcomer.installs(python("3.11"), "--editable", newcomer.clone))
