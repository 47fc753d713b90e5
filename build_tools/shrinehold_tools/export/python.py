"""A Python that needs nothing of the player's machine. It has this one's version, so this one compiles its modules."""

import importlib.util
import marshal
import os
import py_compile
import shutil
import sys
import warnings
import zipfile
from collections.abc import Iterable
from pathlib import Path

from shrinehold.core import system
from shrinehold_tools.addon.install import engine_description
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.export.packages import OURS

# Tk's libraries are large, and the rest is for developing Python.
_LEFT_OUT = {"test", "tests", "idlelib", "lib2to3", "tkinter", "turtledemo", "turtle", "ensurepip", "venv"}
_LEFT_OUT |= {"pydoc_data", "site-packages", "dist-packages", "sitecustomize", "distutils", "msilib"}
_MODULES_LEFT_OUT = (
    *("_tkinter", "_test", "_xx", "xx", "_ctypes_test"),
    *("readline", "_curses", "_dbm", "_gdbm", "nis", "_msi"),
)
# The game has no network or database, and its mods hold no code. Without OpenSSL, hashlib uses Python's own hashes.
NOT_IN_THE_GAME = {"ssl", "sqlite3", "unittest", "doctest", "pydoc", "pdb", "xmlrpc", "wsgiref", "curses", "_pyrepl"}
_MODULES_NOT_IN_THE_GAME = ("_ssl", "_hashlib", "_sqlite3", "_codecs_", "_crypt", "_uuid", "audioop", "ossaudiodev")


def copy_modules(modules: Iterable[Path], folder: Path, lean: bool) -> None:
    """Those of the standard library that are written in C. `lean` is for the game alone."""
    folder.mkdir(parents=True)
    for module in modules:
        if not module.name.startswith(_MODULES_LEFT_OUT + _MODULES_NOT_IN_THE_GAME * lean):
            shutil.copyfile(module, folder / module.name)


def zip_standard_library(standard: Path, folder: Path, lean: bool) -> None:
    """Not compressed: it then loads sooner, and packs smaller in the archive."""
    left_out = _LEFT_OUT | NOT_IN_THE_GAME if lean else _LEFT_OUT
    target = folder / f"python{system.PYTHON.replace('.', '')}.zip"
    with zipfile.ZipFile(target, "w") as archive, warnings.catch_warnings(action="ignore"):
        for top, folders, files in os.walk(standard):
            folders[:] = sorted(name for name in folders if name not in left_out and name.isidentifier())
            for name in sorted(name for name in files if name.endswith(".py") and name[:-3] not in left_out):
                place = Path(top, name).relative_to(standard)
                code = compile((standard / place).read_bytes(), str(place), "exec", dont_inherit=True)
                archive.writestr(f"{place}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def copy_packages(packages: dict[Path, Path], library: Path, lean: bool) -> None:
    with warnings.catch_warnings(action="ignore"):
        for place, file in packages.items():
            # Our own source stays, so that a player's traceback shows its lines.
            _copy_compiled(file, library / place, place, with_source=not lean or place.parts[0] in OURS)


def write_settings(engine: Engine, game: Path, program: str, libpython: Path, runtime: Path) -> None:
    """What the runtime reads as the engine starts it. Its paths are relative, so that the folder can be moved."""
    shutil.copy(engine_description(engine) / "api.bin", game)
    settings = {"libpython": libpython.relative_to(game), "runtime": runtime.relative_to(game), "home": "python"}
    settings |= {"executable": program, "api": "api.bin"}
    (game / "python.cfg").write_text("".join(f"{key}={path}\n" for key, path in settings.items()), encoding="utf-8")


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
