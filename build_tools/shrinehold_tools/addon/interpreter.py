"""The parts of this Python that Godot has to load."""

import importlib.util
import shutil
import sys
import sysconfig
from pathlib import Path

from shrinehold.core import system
from shrinehold_tools.missing import Missing

VERSION = system.PYTHON
NOT_HERE = (
    "A checkout or a pip install starts the engine only on Linux.",
    "On Windows, play the exported game: it takes the flags of `play`. The commands for authors need no engine.",
)


def native_library(name: str) -> Path:
    """`_boot` or `_native`, which pip compiled if it could."""
    spec = importlib.util.find_spec(f"godot.{name}")
    if spec and spec.origin:
        return Path(spec.origin)
    if not system.CAN_PLAY:
        raise Missing(*NOT_HERE)
    again = "then run ./run again, or reinstall Shrinehold with `pip install --force-reinstall --no-cache-dir`."
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        cause = "Python's headers are not installed"
        remedy = f"Install them ({system.GET_HEADERS}), {again}"
    elif not shutil.which("cc"):
        cause = "there is no C compiler"
        remedy = f"Install one ({system.GET_COMPILER}), {again}"
    else:
        cause = "no working C compiler was found when Shrinehold was installed"
        remedy = "`pip install --verbose --force-reinstall` builds it, and shows the compiler's messages."
    raise Missing(f"The runtime that puts Python inside Godot is not built: {cause}.", remedy)


def libpython() -> Path:
    from find_libpython import find_libpython

    found = find_libpython()
    if not found or ".so" not in Path(found).name:
        raise Missing(
            f"Godot loads Python as a shared library, and {sys.executable} has no libpython{VERSION}.",
            system.GET_LIBPYTHON,
        )
    return Path(found)
