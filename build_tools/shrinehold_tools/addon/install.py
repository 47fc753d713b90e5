"""Writes `addons/python/`, which makes a project load this Python, and `typings/`, for type checkers."""

import hashlib
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from godot import api
from shrinehold.core import places, system
from shrinehold.core.files import write_whole
from shrinehold_tools.addon import interpreter
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.fetching import fill
from shrinehold_tools.missing import Missing

FOLDER = "addons/python"
BOOT = {"linux": "libgodot_python.so", "windows": "libgodot_python.dll"}
EXTENSION = f"res://{FOLDER}/python.gdextension"
_DESCRIPTION = f"""[configuration]
entry_symbol = "python_library_init"
compatibility_minimum = "4.6"
reloadable = false

[libraries]
linux = "res://{FOLDER}/{BOOT["linux"]}"
windows = "res://{FOLDER}/{BOOT["windows"]}"
"""


def install(project: Path, engine: Engine) -> None:
    """Only what has changed is written, so this is cheap enough to do before every start."""
    boot, runtime = interpreter.native_library("_boot"), interpreter.native_library("_native")
    described = engine_description(engine)
    settings = {
        "libpython": interpreter.libpython(),
        "runtime": runtime,
        "executable": sys.executable,
        "api": "api.bin",
    }
    files = {
        f"{FOLDER}/python.gdextension": _DESCRIPTION.encode(),
        f"{FOLDER}/{BOOT[system.ENGINE_SYSTEM]}": boot.read_bytes(),
        f"{FOLDER}/python.cfg": b"".join(os.fsencode(f"{key}={path}\n") for key, path in settings.items()),
        f"{FOLDER}/api.bin": (described / "api.bin").read_bytes(),
        f"{FOLDER}/.gitignore": b"# Made for this machine by `shrinehold addon`.\n*\n",
        "typings/godot_api.pyi": (described / "godot_api.pyi").read_bytes(),
        "typings/godot/__init__.pyi": b"from godot_api import *\n",
        "typings/godot/globals.pyi": b"from typing import Any\n\ndef __getattr__(name: str) -> Any: ...\n",
        "typings/.gdignore": b"",
    }
    # The editor writes this list when it first scans a project. With it there, a project runs without that scan.
    listed = project / ".godot/extension_list.cfg"
    others = [line for line in listed.read_text().splitlines() if line != EXTENSION] if listed.exists() else []
    files[".godot/extension_list.cfg"] = "".join(f"{line}\n" for line in sorted([*others, EXTENSION])).encode()
    for name, contents in files.items():
        write_if_changed(project / name, contents)


def write_if_changed(path: Path, contents: bytes) -> None:
    """By renaming, so that a running engine keeps the library that it has open."""
    if path.is_file() and path.stat().st_size == len(contents) and path.read_bytes() == contents:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, contents)


def engine_description(engine: Engine) -> Path:
    """A cached folder with the engine's dumps, and the bindings and stubs that are made from them."""
    stub_makers = ("stubs.py", "docstrings.py", "templates/stub_head.txt")
    makers = [Path(api.__file__), *(Path(__file__).parent / name for name in stub_makers)]
    key = hashlib.sha256(
        b"".join([engine.version.encode(), interpreter.VERSION.encode(), *map(Path.read_bytes, makers)])
    )
    return fill(places.cache() / "api" / key.hexdigest()[:16], "bindings for this engine", partial(_describe, engine))


def _describe(engine: Engine, folder: Path) -> None:
    from shrinehold_tools.addon.stubs import write_stubs

    command: list[str | Path] = [
        engine.program,
        "--headless",
        "--dump-extension-api-with-docs",
        "--dump-gdextension-interface-json",
    ]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if not (folder / "extension_api.json").exists():
        raise Missing(
            f"{engine.program} did not describe its API: {done.stderr.strip()}", "Use an editor build of Godot."
        )
    dump = json.loads((folder / "extension_api.json").read_bytes())
    if dump["header"]["precision"] != "single":
        raise Missing(f"{engine.program} is a double-precision build.", "Use a standard build of Godot.")
    (folder / "api.bin").write_bytes(api.pack(dump))
    (folder / "godot_api.pyi").write_text(write_stubs(dump), encoding="utf-8")
