"""What this machine has of all that Shrinehold uses. It fetches and changes nothing."""

import importlib.metadata
import os
import platform
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from shrinehold import __version__
from shrinehold.content.diagnostics import has_errors
from shrinehold.core import places, system
from shrinehold.mods import loading
from shrinehold.mods.listing import installed
from shrinehold_tools.addon import interpreter
from shrinehold_tools.engine.find import present_engine
from shrinehold_tools.missing import Missing, get_extra

State = Literal["found", "note", "missing"]  # A note is about something that the game can do without.


class Finding(NamedTuple):
    state: State
    subject: str
    detail: str
    remedy: str = ""


def findings() -> Iterator[Finding]:
    yield Finding("found", "Shrinehold", f"{__version__}, in {places.source()}")
    yield Finding("found", "System", f"{system.name()}, {system.cores()} cores")
    yield Finding("found", "Python", f"{platform.python_version()}, {sys.executable}")
    if system.CAN_PLAY:
        yield _needed("Runtime", lambda: interpreter.native_library("_native"))
        yield _needed("libpython", interpreter.libpython)
        yield _engine()
        yield _display()
        yield _sound()
    else:
        yield Finding("note", "Runtime", *interpreter.NOT_HERE)
    yield _folder("Cache", places.cache(), system.CACHE_VARIABLE)
    yield _folder("Player's files", places.data(), system.DATA_VARIABLE)
    yield from _content()
    yield _extra("Plots", "matplotlib", "reports", "reports of `balance` have no plots")
    yield _extra("Clusters", "distributed", "cluster", "--scheduler does not work")


def _needed(subject: str, find: Callable[[], Path]) -> Finding:
    try:
        return Finding("found", subject, str(find()))
    except Missing as missing:
        return Finding("missing", subject, missing.what, missing.remedy)


def _engine() -> Finding:
    try:
        engine = present_engine()
    except Missing as missing:
        return Finding("missing", "Godot", missing.what, missing.remedy)
    if engine:
        return Finding("found", "Godot", f"{engine.version}, {engine.program}")
    remedy = "The first `play` or `export` fetches it (about 200 MB). To use your own, set GODOT to its path."
    return Finding("note", "Godot", "not here yet", remedy)


def _display() -> Finding:
    if display := system.display():
        return Finding("found", "Display", display)
    return Finding("note", "Display", "none, so no window can open", "`play --bot greedy --headless` needs none.")


def _sound() -> Finding:
    if (driver := system.audio_driver()) != "Dummy":
        return Finding("found", "Sound", driver)
    return Finding("note", "Sound", "no server or device, so the game is silent", "Start PipeWire or PulseAudio.")


def _folder(subject: str, folder: Path, variable: str) -> Finding:
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK):
        return Finding("found", subject, str(folder))
    return Finding("missing", subject, f"{folder} cannot be written", f"Make it writable, or set {variable} elsewhere.")


def _content() -> Iterator[Finding]:
    own = loading.examine()
    if has_errors(own.diagnostics):
        yield Finding("missing", "Content", f"{places.content()} has mistakes", "`shrinehold check` shows them.")
        return
    yield Finding("found", "Content", f"{len(own.content):,} definitions")
    found = installed()
    mods = [*found.folders, *found.faults]
    if found.faults or (mods and has_errors(loading.examine(found.folders).diagnostics)):
        remedy = f'`shrinehold check "{places.mods()}"` shows them. The game leaves a broken mod out.'
        yield Finding("note", "Mods", f"{len(mods)} in {places.mods()}, with mistakes", remedy)
    else:
        yield Finding("found", "Mods", f"{len(mods)} in {places.mods()}")


def _extra(subject: str, package: str, extra: str, loss: str) -> Finding:
    try:
        return Finding("found", subject, f"{package} {importlib.metadata.version(package)}")
    except importlib.metadata.PackageNotFoundError:
        return Finding("note", subject, f"no {package}, so {loss}", get_extra(extra))
