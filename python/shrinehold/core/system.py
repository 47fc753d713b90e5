"""What differs between operating systems. Every other module asks here; `export/` knows each system's own layout.

`./run` loads this file before anything is installed, so at the top it imports only the standard library.
"""

import atexit
import contextlib
import errno
import functools
import io
import os
import platform
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

WINDOWS = sys.platform == "win32"
CAN_PLAY = sys.platform == "linux"  # From a checkout or a pip install. Windows plays an export.
ENGINE_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")  # As Godot names it.

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
GET_HEADERS = f"Debian or Ubuntu: sudo apt-get install python{PYTHON}-dev"
GET_COMPILER = "Debian or Ubuntu: sudo apt-get install build-essential"
GET_LIBPYTHON = (
    f"Debian or Ubuntu: sudo apt-get install libpython{PYTHON}. "
    "With pyenv: PYTHON_CONFIGURE_OPTS=--enable-shared pyenv install."
)
CACHE_VARIABLE, DATA_VARIABLE = ("LOCALAPPDATA", "APPDATA") if WINDOWS else ("XDG_CACHE_HOME", "XDG_DATA_HOME")

# How the system asks a program to end. Windows has no hang-up, and sends a break when the console is closed.
ENDING_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.Signals["SIGBREAK" if WINDOWS else "SIGHUP"])

# Windows refuses to rename or delete a file while a virus scanner, an indexer or a backup has it open.
HELD_FILE_PATIENCE = 3.0 if WINDOWS else 0.0  # Seconds.
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE | re.DOTALL)
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONGEST_PATH = 259  # On Windows, unless long paths are switched on. A folder's must be 12 shorter.
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def name() -> str:
    try:
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        system = f"{platform.system()} {platform.release()}"
    return f"{system} on {platform.machine()}"


def processor() -> str:
    """As Godot names it."""
    return {"aarch64": "arm64", "AMD64": "x86_64"}.get(platform.machine(), platform.machine())


def multiarch() -> str:
    """The folder under /usr/lib that Debian keeps this processor's libraries in."""
    import sysconfig

    return str(sysconfig.get_config_var("MULTIARCH") or f"{platform.machine()}-linux-gnu")


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def display() -> str | None:
    if sys.platform != "linux":
        return "the desktop"
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or None


@functools.cache  # It keeps the handler alive.
def end_when_display_is_lost() -> object:
    """For a process that has a window on X11, whose server may stop.

    Xlib would call `exit` on the engine's thread of events, which then crashes or hangs as it takes the running engine
    apart. Python never runs again in a process that hangs so, and its handler of SIGTERM cannot end it.
    """
    import ctypes

    def lost(_: object) -> NoReturn:
        with contextlib.suppress(OSError):
            os.write(2, b"Error: The connection to the display was lost.\n")
        os._exit(1)

    set_handler = ctypes.CDLL("libX11.so.6").XSetIOErrorHandler
    set_handler(handler := ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(lost))
    atexit.register(set_handler, None)  # Python stops before the engine closes its window.
    return handler


def audio_driver() -> str:
    """Left to itself, Godot prints errors on a machine with no sound. An export's launcher has the same rule."""
    socket = Path(os.environ.get("XDG_RUNTIME_DIR") or "/nonexistent", "pulse/native")
    if os.environ.get("PULSE_SERVER") or (os.access(socket, os.W_OK) and socket.is_socket()):
        return "PulseAudio"
    return "ALSA" if any(os.access(pcm, os.W_OK) for pcm in Path("/dev/snd").glob("pcm*p")) else "Dummy"


def data_folder() -> Path:
    """The player's files. It is also Godot's `user://`, which on Windows is found through the same variable."""
    return _user_folder(DATA_VARIABLE, cache=False)


def cache_folder() -> Path:
    return _user_folder(CACHE_VARIABLE, cache=True)


def _user_folder(variable: str, cache: bool) -> Path:
    if WINDOWS and os.environ.get(variable):
        return Path(os.environ[variable], "shrinehold", "Cache" if cache else "")
    import platformdirs

    folders = platformdirs.PlatformDirs("shrinehold", appauthor=False, roaming=not cache)
    return folders.user_cache_path if cache else folders.user_data_path


def replace(source: str | Path, target: str | Path) -> None:
    """Renames a file over any other of that name, or a folder to a free name. Raises OSError."""
    _when_released(lambda: os.replace(source, target))


def remove(file: Path) -> None:
    """A file that is not there is no error. Raises OSError."""
    _when_released(lambda: file.unlink(missing_ok=True))


def _when_released(change: Callable[[], None]) -> None:
    deadline, pause = time.monotonic() + HELD_FILE_PATIENCE, 0.002
    while True:
        try:
            return change()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(pause)
        pause = min(2 * pause, 0.1)


def exchange(one: Path, other: Path) -> bool:
    """Whether the two were swapped in one step, as Linux can do on most file systems."""
    import ctypes

    try:
        rename = ctypes.CDLL(None).renameat2
    except (AttributeError, OSError, TypeError):
        return False
    return bool(rename(_AT_FDCWD, os.fsencode(one), _AT_FDCWD, os.fsencode(other), _RENAME_EXCHANGE) == 0)


def unportable(name: str) -> str | None:
    """Why Windows cannot have a file or a folder of this name, if it cannot. The answer is the same on any system."""
    if _DEVICE.fullmatch(name):
        return f"Windows keeps the name {name.partition('.')[0].strip()!r} for a device"
    if found := _FORBIDDEN.search(name):
        return f"Windows allows no {found.group()!r} in a name"
    if name.endswith((".", " ")) and name not in (".", ".."):
        return "Windows drops a dot or a space at the end of a name"
    return None


def cause(error: OSError) -> str:
    """In the system's words, but for a path that is too long, of which Windows says only that it is not there."""
    length = len(os.path.abspath(error.filename)) if isinstance(error.filename, str | os.PathLike) else 0
    if WINDOWS and length > _LONGEST_PATH - 12 and error.errno in (errno.ENOENT, errno.EINVAL, errno.ENAMETOOLONG):
        return f"its path, of {length} characters, may be too long for Windows; move it nearer to the top of the drive"
    return error.strerror or str(error)


def quoted(word: str) -> str:
    """As it must be typed in the system's shell."""
    import shlex

    if WINDOWS:
        return f'"{word}"' if re.search(r"[^\w.:\\/-]", word) else word
    return shlex.quote(word)


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if WINDOWS else "bin/python")


@contextlib.contextmanager
def turn_with(file: str) -> Iterator[None]:
    """Waits until no other process has its turn with this file. For `./run`, which has no `filelock` yet."""
    with open(file, "rb") as held:
        if sys.platform == "win32":
            import msvcrt

            held.seek(2**30)  # Beyond its end, since nobody else could read a part that is locked.
            while True:
                try:
                    msvcrt.locking(held.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                except PermissionError:
                    time.sleep(0.2)
        else:
            import fcntl

            fcntl.flock(held, fcntl.LOCK_EX)
        yield


def write_utf8() -> None:
    """On Windows, output to a file or a pipe is otherwise in a local code page, with its own line ends."""
    for stream in (sys.stdout, sys.stderr):
        if WINDOWS and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors, newline=None if stream.isatty() else "\n")


def become(command: Sequence[str], environment: Mapping[str, str]) -> NoReturn:
    """Windows has no `exec`: its imitation returns to the shell at once, and loses the exit status."""
    sys.stdout.flush()
    sys.stderr.flush()
    if WINDOWS:
        import subprocess

        with subprocess.Popen(command, env=environment) as child:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # The child hears Ctrl-C too, and decides when to end.
        sys.exit(child.returncode)
    os.execve(command[0], list(command), environment)
