"""A copy of this Python that needs nothing of the machine's."""

import importlib.util
import marshal
import os
import py_compile
import shutil
import sys
import sysconfig
import warnings
import zipfile
from pathlib import Path

from shrinehold_tools.addon import interpreter

# Tk's libraries are large, and the rest is for developing Python.
_LEFT_OUT = {
    "test",
    "tests",
    "idlelib",
    "lib2to3",
    "tkinter",
    "turtledemo",
    "turtle.py",
    "ensurepip",
    "venv",
    "pydoc_data",
}
_LEFT_OUT |= {"site-packages", "dist-packages", "sitecustomize.py", "distutils"}
_MODULES_LEFT_OUT = ("_tkinter", "_test", "_xx", "xx", "_ctypes_test", "readline", "_curses", "_dbm", "_gdbm", "nis")


def bundle_python(home: Path, packages: dict[Path, Path]) -> Path:
    """Fills `home`, and returns the folder in it that the packages are in."""
    library = home / "lib" / f"python{interpreter.VERSION}"
    (library / "lib-dynload").mkdir(parents=True)
    shutil.copy(interpreter.libpython(), home / "libpython.so")
    standard = Path(sysconfig.get_path("stdlib"))
    for module in (standard / "lib-dynload").glob("*.so"):
        if not module.name.startswith(_MODULES_LEFT_OUT):
            shutil.copy(module, library / "lib-dynload")
    with warnings.catch_warnings(action="ignore"):
        _zip_standard_library(standard, library.with_name(f"python{interpreter.VERSION.replace('.', '')}.zip"))
        for place, file in packages.items():
            _copy_compiled(file, library / place, place)
    return library


def _zip_standard_library(standard: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, folders, files in os.walk(standard):
            folders[:] = sorted(name for name in folders if name not in _LEFT_OUT and name.isidentifier())
            for name in sorted(name for name in files if name.endswith(".py") and name not in _LEFT_OUT):
                place = Path(folder, name).relative_to(standard)
                code = compile((standard / place).read_bytes(), str(place), "exec", dont_inherit=True)
                archive.writestr(f"{place}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def _copy_compiled(file: Path, target: Path, place: Path) -> None:
    """The game's folder may be read-only, and Python would otherwise compile it all again at each start."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, target)
    if target.suffix == ".py":
        cached = target.parent / "__pycache__" / f"{target.stem}.{sys.implementation.cache_tag}.pyc"
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(target), str(cached), str(place), invalidation_mode=unchecked, quiet=2)
