"""Runs the runtime's tests in the engine for Windows: `python -m pytest -p tests.windows.under_wine tests/godot`."""

import contextlib
import os
import pickle
import shutil
import tempfile
from pathlib import Path

import pytest

import tests.engine
from shrinehold_tools.addon.install import BOOT, FOLDER
from shrinehold_tools.export.windows import compiling
from shrinehold_tools.export.windows.python import LIBRARY
from tests.windows.engine import template
from tests.windows.environment import python_with
from tests.windows.wine import booted, dos

# By the start of their names: the tests of the editor, and those that have it describe its API.
LEFT_OUT = ["test_editor.py", "test_api.py::test_every_", "test_values.py::test_every_operator_in_the_dump"]
# Its client on Linux names files by paths that a debugger on Windows does not know, and an export has no debugger.
LEFT_OUT += ["test_debugger.py"]
# Its assertions hold, but a template prints errors as it saves the twins' RIDs, Callables and Signals.
LEFT_OUT += ["test_twins.py::test_twins_describe"]
LEFT_OUT += ["test_rpc.py"]  # The test engine has no networking.
SOURCES = [tests.engine.ROOT / name for name in ("python", "build_tools", ".")]


def engine_under_wine(stack):
    """Gives a `run_godot` that is good until the ExitStack is closed."""
    program, scratch = template(), Path(stack.enter_context(tempfile.TemporaryDirectory()))
    python = python_with(scratch / "python", "pytest", "hypothesis", "debugpy")
    compiling.compile_boot(boot := scratch / BOOT["windows"])
    compiling.compile_runtime(python.parent, runtime := scratch / "_native.pyd")
    wine, inherited = stack.enter_context(booted()), dict(os.environ)
    ours = {"libpython": python.with_name(f"{LIBRARY}.dll"), "runtime": runtime, "executable": python, "api": "api.bin"}

    def run_godot(project, *arguments, display=None, **options):
        if {"--editor", "--import"} & {*arguments}:
            pytest.skip("It needs the editor, and there is none for Windows here.")
        shutil.copy(boot, project / FOLDER)
        settings = project / FOLDER / "python.cfg"
        # A test may have spoilt a path on purpose.
        spoilt = {line.partition("=")[0]: line for line in settings.read_text().splitlines() if "/gone/" in line}
        settings.write_text("".join(spoilt.get(key, f"{key}={dos(path)}") + "\n" for key, path in ours.items()))
        (project / ".godot/global_script_class_cache.cfg").write_text("list=[]\n")  # A template insists on one.
        for order in (each for each in arguments if str(each).endswith(".pickle")):
            _, *rest = pickle.loads(order.read_bytes())
            order.write_bytes(pickle.dumps(([], dos(rest[0]), *rest[1:])))
        environment = dict(os.environ.items() - inherited.items()) | {"PYTHONPATH": ";".join(map(dos, SOURCES))}
        words = [program, "--no-header", "--path", project, "--headless", *arguments]
        return wine.run(*words, env=environment, cwd=project, **options)

    return run_godot


def pytest_configure(config):
    config.add_cleanup((stack := contextlib.ExitStack()).close)
    tests.engine.run_godot = engine_under_wine(stack)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    unfit = [each for each in items if each.nodeid.rpartition("/")[2].startswith(tuple(LEFT_OUT))]
    config.hook.pytest_deselected(items=unfit)
    items[:] = [each for each in items if each not in unfit]
