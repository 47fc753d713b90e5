"""Turns a function that runs inside the engine into a test that pytest runs outside it."""

import functools
import inspect
import os
import pickle
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from shrinehold_tools.testing.runs import Run, run

PASSED = "The test ran to its end."
RUNNER = Path(__file__).with_name("runner.tscn")
T = TypeVar("T")


def in_godot(
    test: Callable[..., object] | None = None,
    *,
    project: str | Path | None = None,
    errors: Sequence[str] = (),
    window: bool = False,
    timeout: float = 240,
) -> Any:
    """Runs `test(root, ...)`, which may be async, in a new Godot process. `root` is a node in its tree.

    The project is by default the one that holds the test's file. The engine must print something that matches each
    pattern of `errors`, and with none given, no error or warning at all.
    """
    if test is None:
        return functools.partial(in_godot, project=project, errors=errors, window=window, timeout=timeout)
    file = Path(inspect.getfile(test)).resolve()
    return as_test(test, lambda order: _start(_project_of(project or file), order, window, timeout), errors)


def _project_of(place: str | Path) -> Path:
    place = Path(place).resolve()
    for folder in (place, *place.parents):
        if (folder / "project.godot").is_file():
            return folder
    raise FileNotFoundError(f"{place} is not in a Godot project; name one with `@in_godot(project=...)`")


def _start(project: Path, order: Path, window: bool, timeout: float) -> Run:
    # The engine imports this module too, and has no use for these.
    from shrinehold_tools.addon.install import install
    from shrinehold_tools.engine.find import find_engine

    engine = find_engine()
    install(project, engine)
    private_data = dict.fromkeys(("XDG_DATA_HOME", "APPDATA"), str(order.parent))
    flags = ["--audio-driver", "Dummy"] if window else ["--headless"]
    command = [engine.program, "--no-header", "--path", project, *flags, RUNNER, "--", order]
    return run(command, timeout, env={**os.environ, **engine.environment, **private_data})


def as_test(test: Callable[..., object], start: Callable[[Path], Run], errors: Sequence[str] = ()) -> Any:
    """`start(order)` runs the engine on `RUNNER`, with the file `order` as its one argument after `--`."""

    def outside(**arguments: object) -> None:
        __tracebackhide__ = True
        done = run_inside(test, start, arguments)
        if done.status or PASSED not in done.stdout or "leaked" in done.output:
            raise AssertionError(f"status {done.status}\n{done.output}")
        for pattern in errors:
            if not re.search(pattern, done.output, re.DOTALL):
                raise AssertionError(f"nothing matches {pattern}\n{done.output}")
        if not errors:
            done.clean()

    # Not `functools.wraps`, through which pytest would see an async function and its first argument.
    outside.__name__, outside.__doc__ = test.__name__, test.__doc__
    for_pytest = inspect.Signature(list(inspect.signature(test).parameters.values())[1:])
    vars(outside).update(vars(test), inside=test, __signature__=for_pytest)
    return outside


def run_inside(test: Callable[..., object], start: Callable[[Path], Run], arguments: dict[str, object]) -> Run:
    try:
        pickled = pickle.dumps(arguments)
    except Exception as error:
        raise TypeError(f"a test's arguments are pickled to reach the engine, and these cannot be: {error}") from None
    paths = [os.path.abspath(path) for path in sys.path]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        order = Path(folder, "order.pickle")
        file = os.path.abspath(inspect.getfile(test))
        order.write_bytes(pickle.dumps((paths, file, test.__module__, test.__name__, pickled)))
        return start(order)


async def frames(node: Any, count: int = 1) -> None:
    for _ in range(count):
        await node.get_tree().process_frame


async def until(node: Any, condition: Callable[[], T], seconds: float = 60) -> T:
    """Lets frames pass until `condition()` is true, and returns what it gave."""
    tree, deadline = node.get_tree(), time.monotonic() + seconds
    while not (met := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"the condition was still false after {seconds} seconds")
        await tree.process_frame
    return met
