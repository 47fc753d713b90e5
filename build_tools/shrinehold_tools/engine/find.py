"""The order in which an engine is looked for."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from shrinehold.core import places
from shrinehold_tools.engine import debian, official
from shrinehold_tools.engine.version import SUPPORTED, is_supported, version_of
from shrinehold_tools.fetching import fill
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


def private_folders(folder: str | Path) -> dict[str, str]:
    """The environment in which the editor keeps its settings and caches in `folder`, apart from the user's own."""
    return {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}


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


def own_engine() -> Engine:
    """The one in the cache, whatever else the machine has."""
    return _cached() or _fetched()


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
    sources: list[tuple[str, str, Callable[[Path], None]]] = [
        ("debian", "Debian's package", partial(debian.fetch, home=_home("debian"))),
        ("official", "The official release", official.fetch),
    ]
    for source, title, fetch in sources:
        try:
            fill(_home(source), "Godot", fetch, usable=lambda home: _cached() is not None)
        except Unavailable as error:
            reasons.append(f"  {title}: {error}")
            continue
        if engine := _cached():
            return engine
        shutil.rmtree(_home(source))
        reasons.append(f"  {title}: it does not run on this machine")
    raise Missing("\n".join(["Godot was not found, and could not be fetched.", *reasons]), HOW_TO_GET)
