"""Running programs for Windows under Wine, on a private display and in a Windows of the tests' own."""

import contextlib
import dataclasses
import itertools
import json
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from filelock import FileLock, Timeout

from shrinehold.core import places
from shrinehold_tools.export.windows import compiling
from shrinehold_tools.export.windows.python import windows_python
from shrinehold_tools.fetching import fill
from tests.display import Display
from tests.engine import run
from tests.programs import require

PATIENCE = 600
# Wine 8 lacks some of the C library that numpy calls, so Microsoft's own is used. The rest is not wanted.
OVERRIDES = "ucrtbase=n,b;mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,wbemprox=d"
# Windows 10 has this, and what is written in Rust needs it. Wine 8 does not.
RANDOM_BYTES = """#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""
_FALSE_ERROR = re.compile(
    r"^ERROR: (Attempt to disconnect a nonexistent|Signal '\w+' is already connected).*\n.*\n", re.MULTILINE
)


def dos(word):
    """A path as Windows spells it. Any other word stays as it is."""
    return "Z:" + str(word).replace("/", "\\") if str(word).startswith("/") else str(word)


def without_false_errors(done):
    """The test engine is a release build, which prints these whenever a control leaves a container."""
    return dataclasses.replace(done, stdout=_FALSE_ERROR.sub("", done.stdout), stderr=_FALSE_ERROR.sub("", done.stderr))


def until(condition, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (met := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return met


class Wine:
    def __init__(self, prefix, environment):
        self.program = require("wine", "wine", "wine64")
        self.prefix = Path(prefix)
        own = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": OVERRIDES, "LC_ALL": "C.UTF-8"}
        own["GODOT"] = "none"  # So that nothing in it goes looking for an editor.
        # A path that is meant for Linux would mislead the same tools on Windows.
        inherited = {
            name: value for name, value in environment.items() if not name.startswith(("SHRINEHOLD", "PYTHON"))
        }
        self.environment = inherited | own

    @property
    def player_folder(self):
        (roaming,) = (
            each for each in self.prefix.glob("drive_c/users/*/AppData/Roaming") if "Public" not in each.parts
        )
        return roaming / "shrinehold"

    def command(self, *words):
        return [self.program, *map(dos, words)]

    def run(self, *words, env=None, timeout=PATIENCE, **options):
        done = run(self.command(*words), env=self.environment | (env or {}), timeout=timeout, **options)
        return without_false_errors(done)

    def desktop(self, *words):
        """Does what a person does with windows, as `desktop.py` describes."""
        script = Path(__file__).with_name("desktop.py")
        return json.loads(self.run(windows_python() / "python.exe", "-B", script, *words).clean().stdout)

    def quietly(self, *command):
        """Wine's services outlive the command that starts them, and would keep a pipe open."""
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self.environment, timeout=PATIENCE, **nowhere).returncode


@contextlib.contextmanager
def booted():
    """Gives the Wine and its display. Whatever still runs in it at the end is ended."""
    with _free_prefix() as prefix, Display() as display:
        fill(prefix, "a Windows for Wine", lambda staging: _install(Wine(staging, display.environment)))
        wine = Wine(prefix, display.environment)
        wine.display = display
        wine.quietly("wineserver", "--persistent")
        try:
            assert wine.quietly(wine.program, "wineboot") == 0
            _keep_desktop(wine)
            yield wine
        finally:
            wine.quietly("wineserver", "--kill")
            wine.quietly("wineserver", "--wait")


@contextlib.contextmanager
def _free_prefix():
    """Two runs at once must not share a display or a player's files."""
    for number in itertools.count(1):
        lock = FileLock(places.cache() / f"windows/wine/{number}.in-use", blocking=False)
        with contextlib.suppress(Timeout):
            lock.acquire()
            break
    try:
        yield places.cache() / f"windows/wine/{number}"
    finally:
        lock.release()


def _keep_desktop(wine):
    """Wine otherwise starts it anew for each program, and it would hold that program's pipes."""
    (sign := wine.prefix / "desktop-is-up").unlink(missing_ok=True)
    stay = "import ctypes, sys, time; ctypes.windll.user32.GetDesktopWindow(); open(sys.argv[1], 'w'); time.sleep(1e5)"
    wine.quietly(*wine.command("start", windows_python() / "pythonw.exe", "-B", "-c", stay, sign))
    until(sign.exists, "Wine's desktop")


def _install(wine):
    assert wine.quietly(wine.program, "wineboot", "--init") == 0
    assert wine.quietly(wine.program, "winecfg", "-v", "win10") == 0
    wine.quietly("wineserver", "--wait")
    system = wine.prefix / "drive_c/windows/system32"
    (system / "ucrtbase.dll").unlink()
    shutil.copy(windows_python() / "ucrtbase.dll", system)
    with tempfile.NamedTemporaryFile("w", suffix=".c") as source:
        print(RANDOM_BYTES, file=source, flush=True)
        compiling.compile_c(system / "bcryptprimitives.dll", "-shared", source.name, "-ladvapi32")
