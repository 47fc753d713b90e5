"""The order in which an engine is looked for."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click
import platformdirs
from filelock import FileLock, Timeout

from shrinehold.core import places, system
from shrinehold_tools.engine import debian, official
from shrinehold_tools.engine.version import SUPPORTED, is_supported, version_of
from shrinehold_tools.missing import Missing, Unavailable

HOW_TO_GET = f"Install {SUPPORTED} from https://godotengine.org/download, and put it on PATH or set GODOT to its path."


@dataclass(frozen=True)
class Engine:
    program: Path
    version: str
    prefix: Path | None = None
    """Set for Debian's build, which brings its own system libraries."""

    @property
    def environment(self) -> dict[str, str]:
        """What it must be started with.

        Debian's build brings its own Mesa. Another version of Mesa shortens the shader cache's index when it starts,
        which kills with SIGBUS any process that has the longer one mapped. So they must not share a cache.
        """
        return {"MESA_SHADER_CACHE_DIR": str(self.prefix / "var/cache")} if self.prefix else {}


def find_engine() -> Engine:
    return present_engine() or _fetched()


def present_engine() -> Engine | None:
    """`$GODOT`, then `PATH`, then the cache."""
    if named := os.environ.get("GODOT"):
        program = Path(shutil.which(named) or named).absolute()
        version = version_of(program)
        if version is None or not is_supported(version):
            found = f"is Godot {version}" if version else "is not a Godot that runs here"
            raise Missing(f"GODOT is set to {named}, which {found}.", HOW_TO_GET)
        return Engine(program, version)
    for name in ("godot", "godot4"):
        if (on_path := shutil.which(name)) and (version := version_of(Path(on_path))) and is_supported(version):
            return Engine(Path(on_path).absolute(), version)
    return _cached()


def find_exporter(kind: str) -> tuple[Engine, Path]:
    """An engine and its `debug` or `release` template. One that has no template installed gives way to our own."""
    engine = find_engine()
    if engine.prefix is None:
        folder = engine.version.partition(".stable")[0] + ".stable"
        for root in (platformdirs.user_data_path("godot"), Path("/usr/share/godot")):
            for installed in root.glob(f"export_templates/{folder}/{system.ENGINE_SYSTEM}_{kind}.{system.processor()}"):
                return engine, installed
        engine = _cached() or _fetched()
    if engine.prefix:
        return engine, engine.prefix / debian.TEMPLATE.format(kind=kind)
    try:
        return engine, _fill("official-template", official.fetch_templates) / official.TEMPLATE.format(kind=kind)
    except Unavailable as error:
        raise Missing(
            f"Godot's export template could not be fetched: {error}",
            "Install it from the editor: Editor > Manage Export Templates.",
        ) from error


def _home(source: str) -> Path:
    return places.cache() / "engine" / source


def _cached() -> Engine | None:
    for home, program, prefix in (
        (_home("debian"), debian.PROGRAM, _home("debian")),
        (_home("official"), official.PROGRAM, None),
    ):
        if (version := version_of(home / program)) and is_supported(version):
            return Engine(home / program, version, prefix)
    return None


def _fetched() -> Engine:
    reasons = []
    for source, title, fetch in (
        ("debian", "Debian's package", debian.fetch),
        ("official", "The official release", official.fetch),
    ):
        try:
            _fill(source, fetch, usable=lambda home: _cached() is not None)
        except Unavailable as error:
            reasons.append(f"  {title}: {error}")
            continue
        if engine := _cached():
            return engine
        shutil.rmtree(_home(source))
        reasons.append(f"  {title}: it does not run on this machine")
    raise Missing("\n".join(["Godot was not found, and could not be fetched.", *reasons]), HOW_TO_GET)


def _fill(source: str, fetch: Callable[[Path, Path], None], usable: Callable[[Path], bool] = Path.exists) -> Path:
    """Fetch beside the final place and rename, so that the cache holds all of a download or none."""
    home = _home(source)
    home.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(home.parent / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        click.echo("Waiting for another process that is fetching Godot", err=True)
        lock.acquire()
    staging = home.with_name(f"{source}.partial")
    try:
        if not usable(home):
            click.echo(f"Setting up: Godot, in {home}", err=True)
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            fetch(staging, home)
            shutil.rmtree(home, ignore_errors=True)
            staging.rename(home)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        lock.release()
    return home
