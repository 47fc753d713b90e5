"""Running the real engine from a test."""

import functools
import os
import sys
from pathlib import Path

from shrinehold.core import places
from shrinehold.mods.building.build import ensure_built
from shrinehold_tools.addon.install import install
from shrinehold_tools.engine.find import find_engine
from shrinehold_tools.testing.runs import run
from shrinehold_tools.workspace import ready_project

ROOT = Path(__file__).resolve().parents[1]
SHRINEHOLD = [sys.executable, "-P", "-m", "shrinehold_tools"]

engine = functools.cache(find_engine)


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
