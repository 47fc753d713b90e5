"""What depends on the operating system. Beside this, only `engine/debian.py`, `export/` and the C know it is Linux."""

import os
import platform
import sys
import sysconfig
from pathlib import Path

CAN_PLAY = sys.platform == "linux"
ENGINE_SYSTEM = "linux"  # As Godot names it, in downloads, templates and extensions.
LIBRARY_SUFFIX = ".so"

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
GET_HEADERS = f"Debian or Ubuntu: sudo apt-get install python{PYTHON}-dev"
GET_COMPILER = "Debian or Ubuntu: sudo apt-get install build-essential"
GET_LIBPYTHON = (
    f"Debian or Ubuntu: sudo apt-get install libpython{PYTHON}. "
    "With pyenv: PYTHON_CONFIGURE_OPTS=--enable-shared pyenv install."
)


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
    return str(sysconfig.get_config_var("MULTIARCH") or f"{platform.machine()}-linux-gnu")


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def display() -> str | None:
    return os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY") or None


def audio_driver() -> str:
    """Left to itself, Godot prints errors on a machine with no sound. An export's launcher has the same rule."""
    socket = Path(os.environ.get("XDG_RUNTIME_DIR") or "/nonexistent", "pulse/native")
    if os.environ.get("PULSE_SERVER") or (os.access(socket, os.W_OK) and socket.is_socket()):
        return "PulseAudio"
    return "ALSA" if any(os.access(pcm, os.W_OK) for pcm in Path("/dev/snd").glob("pcm*p")) else "Dummy"
