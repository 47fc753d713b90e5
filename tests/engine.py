"""Running the real engine from a test."""

import functools
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from shrinehold.core import places
from shrinehold.mods.building.build import ensure_built
from shrinehold_tools.addon.install import install
from shrinehold_tools.engine.find import find_engine
from shrinehold_tools.workspace import ready_project

ROOT = Path(__file__).resolve().parents[1]
SHRINEHOLD = [sys.executable, "-P", "-m", "shrinehold_tools"]
_COMPLAINT = re.compile(r"^(SCRIPT ERROR|ERROR|WARNING|Traceback|Exception ignored).*", re.MULTILINE)
# A virtual display has no refresh rate to wait for.
_HARMLESS = "Could not set V-Sync mode"

engine = functools.cache(find_engine)


@dataclass
class Run:
    status: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def complaints(self):
        return [found.group() for found in _COMPLAINT.finditer(self.output) if _HARMLESS not in found.group()]

    def clean(self):
        """Godot exits 0 after most errors, so its output has to be read too."""
        assert self.status == 0 and not self.complaints, f"status {self.status}\n{self.output}"
        return self


def run(command, timeout=300, **options):
    command = [str(word) for word in command]
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=timeout, **options
        )
    except subprocess.TimeoutExpired as late:
        said = ((late.stdout or b"") + (late.stderr or b"")).decode(errors="replace")
        raise AssertionError(f"{' '.join(command)} did not end. It said:\n{said[-5000:]}") from None
    return Run(done.returncode, done.stdout, done.stderr)


def shrinehold(*arguments, **options):
    return run([*SHRINEHOLD, *arguments], **options)


def run_godot(project, *arguments, display=None, **options):
    """Headless, unless a display is given."""
    window = ["--audio-driver", "Dummy", "--rendering-driver", "opengl3"] if display else ["--headless"]
    environment = {**(display.environment if display else os.environ), **engine().environment}
    return run([engine().program, "--no-header", "--path", project, *window, *arguments], env=environment, **options)


def make_project(folder, files):
    """A Godot project with the runtime and these files, given as {name: text}."""
    for name, text in {"project.godot": "config_version=5\n", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    install(folder, engine())
    return folder


@functools.cache
def game_project():
    """The game's own project, built and ready to run."""
    ensure_built(places.generated())
    return ready_project(engine())
