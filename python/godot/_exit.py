"""Ends Python inside the engine as the `python` program would end."""

import atexit
import contextlib
import os
import sys
import threading
import time

import godot
from godot import _native

INTERRUPTED = 130
"""The status that a shell gives to a program that Ctrl+C has ended."""
# The same numbers as in native/runtime.h.
NO_CALLS, NO_CALLBACKS = 1, 2
_LAST_CALL_SECONDS = 1.0
_stuck_calls = 0


def quit_game(code: object) -> None:
    """What `sys.exit(code)` asks for."""
    if not isinstance(code, int | None):
        print(code, file=sys.stderr)
    status = code if isinstance(code, int) else int(code is not None)
    tree = godot.Engine.get_main_loop()
    if isinstance(tree, godot.SceneTree):
        tree.quit(status)
        return
    # Only a SceneTree can be asked to quit.
    finish_work()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def finish_work() -> None:
    """Waits for the threads that are not daemons, and then runs the `atexit` functions.

    Finalizing Python would do both, but it would end daemon threads in the middle of the engine's own code.
    """
    with contextlib.suppress(KeyboardInterrupt):
        threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()


def close_to_threads(stage: int) -> None:
    """Lets calls between other threads and the engine finish, and no new ones begin. Some wait for ever, and stay."""
    global _stuck_calls
    # A daemon that runs on meets emptied modules, which is no error of the script's.
    threading.excepthook = lambda failure: None
    deadline = time.monotonic() + _LAST_CALL_SECONDS
    with contextlib.suppress(KeyboardInterrupt):
        while _native.close_to_threads(stage) > _stuck_calls and time.monotonic() < deadline:
            time.sleep(0.002)
    _stuck_calls = _native.close_to_threads(stage)
