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
from shrinehold_tools.export.packages import OURS

# Tk's libraries are large, and the rest is for developing Python.
_LEFT_OUT = {"test", "tests", "idlelib", "lib2to3", "tkinter", "turtledemo", "turtle", "ensurepip", "venv"}
_LEFT_OUT |= {"pydoc_data", "site-packages", "dist-packages", "sitecustomize", "distutils"}
_MODULES_LEFT_OUT = ("_tkinter", "_test", "_xx", "xx", "_ctypes_test", "readline", "_curses", "_dbm", "_gdbm", "nis")
# The game has no network or database, and its mods hold no code. Without OpenSSL, hashlib uses Python's own hashes.
NOT_IN_THE_GAME = {"ssl", "sqlite3", "unittest", "doctest", "pydoc", "pdb", "xmlrpc", "wsgiref", "curses", "_pyrepl"}
_MODULES_NOT_IN_THE_GAME = ("_ssl", "_hashlib", "_sqlite3", "_codecs_", "_crypt", "_uuid", "audioop", "ossaudiodev")


def bundle_python(home: Path, packages: dict[Path, Path], lean: bool) -> Path:
    """Fills `home`, and returns the folder in it that the packages are in. `lean` is for the game alone."""
    library = home / "lib" / f"python{interpreter.VERSION}"
    (library / "lib-dynload").mkdir(parents=True)
    shutil.copy(interpreter.libpython(), home / "libpython.so")
    standard = Path(sysconfig.get_path("stdlib"))
    for module in (standard / "lib-dynload").glob("*.so"):
        if not module.name.startswith(_MODULES_LEFT_OUT + _MODULES_NOT_IN_THE_GAME * lean):
            shutil.copy(module, library / "lib-dynload")
    with warnings.catch_warnings(action="ignore"):
        zipped = library.with_name(f"python{interpreter.VERSION.replace('.', '')}.zip")
        _zip_standard_library(standard, zipped, _LEFT_OUT | NOT_IN_THE_GAME if lean else _LEFT_OUT)
        for place, file in packages.items():
            # Our own source stays, so that a player's traceback shows its lines.
            _copy_compiled(file, library / place, place, with_source=not lean or place.parts[0] in OURS)
    return library


def _zip_standard_library(standard: Path, target: Path, left_out: set[str]) -> None:
    """Not compressed: it then loads sooner, and packs smaller in the archive."""
    with zipfile.ZipFile(target, "w") as archive:
        for folder, folders, files in os.walk(standard):
            folders[:] = sorted(name for name in folders if name not in left_out and name.isidentifier())
            for name in sorted(name for name in files if name.endswith(".py") and name[:-3] not in left_out):
                place = Path(folder, name).relative_to(standard)
                code = compile((standard / place).read_bytes(), str(place), "exec", dont_inherit=True)
                archive.writestr(f"{place}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def _copy_compiled(file: Path, target: Path, place: Path, with_source: bool) -> None:
    """The game's folder may be read-only, and Python would otherwise compile it all again at each start."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if with_source or target.suffix != ".py":
        shutil.copy(file, target)
    if target.suffix == ".py":
        cached = target.parent / "__pycache__" / f"{target.stem}.{sys.implementation.cache_tag}.pyc"
        compiled = cached if with_source else target.with_suffix(".pyc")
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(file), str(compiled), str(place), invalidation_mode=unchecked, quiet=2)
