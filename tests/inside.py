"""Test functions that run inside the engine."""

import functools
import inspect
import re

PASSED = "The test ran to its end."


def in_godot(test=None, *, project=None, errors=(), window=False, flags=()):
    """Runs `test(root)`, which may be async, in a new Godot process. `root` is a node in its tree.

    `project` is a function that returns the project's folder: by default, the game's. The engine must print something
    that matches each pattern of `errors`, and with none given, no error or warning at all.
    """
    if test is None:
        return functools.partial(in_godot, project=project, errors=errors, window=window, flags=flags)

    def outside():
        from contextlib import nullcontext

        from tests.display import Display
        from tests.engine import ROOT, game_project, run_godot

        arguments = [*flags, ROOT / "tests/inside.tscn", "--", ROOT, inspect.getfile(test), test.__name__]
        with Display() if window else nullcontext() as display:
            done = run_godot((project or game_project)(), *arguments, display=display, timeout=240)
        assert done.status == 0 and PASSED in done.stdout, f"status {done.status}\n{done.output}"
        for pattern in errors:
            assert re.search(pattern, done.output, re.DOTALL), f"nothing matches {pattern}\n{done.output}"
        if not errors:
            done.clean()
        assert "leaked" not in done.output, done.output

    outside.__name__, outside.__doc__, outside.inside = test.__name__, test.__doc__, test
    return outside
