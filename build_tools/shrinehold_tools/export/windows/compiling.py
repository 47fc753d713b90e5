"""Cross-compiles the runtime and the launcher with MinGW-w64."""

import subprocess
import tempfile
from pathlib import Path

import click

import godot
from shrinehold_tools.export.windows.python import LIBRARY

COMPILER, RESOURCE_COMPILER = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-windres"
DEBIAN_PACKAGE = "gcc-mingw-w64-x86-64-win32"
BOOT_SOURCE = Path(godot.__file__).parent / "native/boot.c"
RUNTIME_SOURCES = sorted(set(BOOT_SOURCE.parent.glob("*.c")) - {BOOT_SOURCE})
# Where Debian and Fedora keep the licence of the start-up code that is linked into all that is compiled here.
NOTICES = [Path("/usr/share/doc/mingw-w64-common/copyright"), Path("/usr/share/licenses/mingw64-crt/COPYING")]
_TEMPLATES = Path(__file__).parents[1] / "templates"
_FLAGS = ["-std=gnu11", "-O3", "-flto", "-s", "-static", "-Werror=implicit-function-declaration"]


def compile_boot(out: Path) -> None:
    compile_c(out, "-shared", BOOT_SOURCE)


def compile_runtime(python: Path, out: Path) -> None:
    """`python` is the folder of Python for Windows."""
    compile_c(out, "-shared", f"-I{python / 'include'}", *RUNTIME_SOURCES, python / f"libs/{LIBRARY}.lib")


def compile_launcher(out: Path, takes_flags: bool, longest_path: int) -> None:
    """`longest_path` is that of any file of the export, from the export's own folder."""
    facts = [f"-DTAKES_FLAGS={int(takes_flags)}", f"-DLONGEST_INNER_PATH={longest_path}"]
    with tempfile.TemporaryDirectory() as scratch:
        _run(RESOURCE_COMPILER, resources := Path(scratch, "resources.o"), _TEMPLATES / "launcher.rc")
        compile_c(out, "-municode", "-mwindows", *facts, _TEMPLATES / "launcher.c", resources, "-lshlwapi", "-lwinmm")


def compile_c(out: Path, *arguments: str | Path) -> None:
    _run(COMPILER, out, *_FLAGS, *arguments)


def _run(program: str, out: Path, *arguments: str | Path) -> None:
    done = subprocess.run([program, *arguments, "-o", out], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{out.name} could not be compiled for Windows:\n{done.stderr.strip()}")
