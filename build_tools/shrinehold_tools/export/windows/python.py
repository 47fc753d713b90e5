"""Python for Windows, from conda-forge. It has this Python's version, which can therefore compile its modules."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shrinehold.core import places, system
from shrinehold_tools.fetching import fill
from shrinehold_tools.missing import Missing

LIBRARY = f"python{system.PYTHON.replace('.', '')}"
_NOTICES = "notices"


@dataclass(frozen=True)
class Part:
    """One of the packages that it is made of."""

    name: str
    version: str
    licence: str
    files: list[Path]
    notices: list[Path]


def windows_python() -> Path:
    """The folder with `python.exe`, in the cache."""
    return fill(places.cache() / "windows" / LIBRARY, f"Python {system.PYTHON} for Windows", _fetch)


def parts_of(home: Path) -> Iterator[Part]:
    for file in sorted(home.glob("conda-meta/*.json")):
        record = json.loads(file.read_bytes())
        notices = (home / _NOTICES / record["name"]).rglob("*")
        texts = sorted(each for each in notices if each.is_file() and each.suffix.lower() not in (".docx", ".rtf"))
        yield Part(
            record["name"], record["version"], record["license"], [home / each for each in record["files"]], texts
        )


def _fetch(staging: Path) -> None:
    import rattler

    async def install(packages: Path) -> None:
        gateway = rattler.Gateway(cache_dir=packages / "index")
        wanted = [f"python {system.PYTHON}.*"]
        records = await rattler.solve(["conda-forge"], wanted, gateway=gateway, platforms=["win-64", "noarch"])
        await rattler.install(
            records, staging, cache_dir=packages, platform=rattler.Subdir("win-64"), show_progress=False
        )

    with tempfile.TemporaryDirectory(dir=staging.parent, ignore_cleanup_errors=True) as packages:
        try:
            asyncio.run(install(Path(packages)))
        except Exception as error:  # Its exceptions have no base class of their own.
            raise Missing(
                f"Python {system.PYTHON} for Windows could not be fetched from conda-forge: {error}",
                "It is fetched only once. Check the network, and export again.",
            ) from error
        # A package's licence is in its description, which is not installed.
        for file in staging.glob("conda-meta/*.json"):
            record = json.loads(file.read_bytes())
            if (notices := Path(record["extracted_package_dir"], "info/licenses")).is_dir():
                shutil.copytree(notices, staging / _NOTICES / record["name"])
