"""Sends `print` and tracebacks to Godot's output."""

import importlib
import io
import os
import re
import sys
import threading
from collections.abc import Callable

import godot
from godot import _exit, _native
from godot._importer import project_path

_reported = 0
_latest = ""


def error_count() -> int:
    """How many exceptions have been reported. Godot's exit status ignores them, so a test run may want to ask."""
    return _reported


def last_error() -> str:
    """The traceback of the latest one, for a game that writes its own report."""
    return _latest


def report(error: BaseException) -> None:
    """Print an exception that nothing caught. `sys.exit()` and Ctrl+C end the game instead."""
    import traceback  # Slow to import, and a good run never needs it.

    if isinstance(error, SystemExit | KeyboardInterrupt):
        _exit.quit_game(error.code if isinstance(error, SystemExit) else _exit.INTERRUPTED)
        return
    told = traceback.TracebackException.from_exception(error)
    if isinstance(error, RecursionError):  # The loop may lead through the engine, where each traceback begins anew.
        told.stack[:0] = traceback.extract_stack(error.__traceback__.tb_frame.f_back if error.__traceback__ else None)
    theirs = [frame for frame in told.stack if not _is_plumbing(frame.filename)]
    if theirs or isinstance(error, SyntaxError):
        told.stack[:] = theirs
    scripts = [frame for frame in told.stack if project_path(frame.filename).startswith("res://")] or told.stack
    function, file, line = (scripts[-1].name, scripts[-1].filename, scripts[-1].lineno) if scripts else ("", "", 0)
    if isinstance(error, SyntaxError) and error.filename:
        function, file, line = "<module>", error.filename, error.lineno
    complain("".join(told.format()).rstrip(), file, line or 0, function)


def complain(message: str, file: str, line: int = 1, function: str = "<module>") -> None:
    global _reported, _latest
    text = _printable(re.sub(r'(?<=File ").*?(?=", line )', lambda found: project_path(found[0]), message))
    _native.print_error(text, function, project_path(file), line)
    _reported, _latest = _reported + 1, text


def _is_plumbing(file: str) -> bool:
    return file.startswith((godot.__path__[0] + os.sep, "<frozen importlib", importlib.__path__[0]))


def _printable(text: str) -> str:
    return text.replace("\0", "\\x00").encode(errors="backslashreplace").decode()


class _Stream(io.TextIOBase):
    """Godot prints whole lines, so the start of one waits for its end, or for a flush."""

    encoding = "utf-8"

    def __init__(self, descriptor: int, print_line: Callable[[str], None], print_part: Callable[[str], None]) -> None:
        self._print_line, self._print_part = print_line, print_part
        self._descriptor = descriptor
        self._unfinished = threading.local()

    def fileno(self) -> int:
        return self._descriptor

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() takes a str, not {type(text).__name__}")
        lines, newline, self._unfinished.text = (getattr(self._unfinished, "text", "") + text).rpartition("\n")
        if newline:
            self._print_line(_printable(lines))
        return len(text)

    def flush(self) -> None:
        if rest := getattr(self._unfinished, "text", ""):
            self._unfinished.text = ""
            self._print_part(_printable(rest))


def _report_from_thread(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
        report(failure.exc_value)


def redirect() -> None:
    sys.stdout = _Stream(1, godot.print, godot.printraw)
    sys.stderr = _Stream(2, godot.printerr, godot.printerr)
    threading.excepthook = _report_from_thread


def restore() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
