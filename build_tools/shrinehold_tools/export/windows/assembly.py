"""Fills the folder of an export for Windows."""

import importlib.util
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

import click

from shrinehold.core import system
from shrinehold_tools.addon.install import BOOT, FOLDER
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.export import licences, python
from shrinehold_tools.export.pack import pack_for_windows
from shrinehold_tools.export.shipments import Shipment
from shrinehold_tools.export.windows import compiling
from shrinehold_tools.export.windows.libraries import bundle_libraries
from shrinehold_tools.export.windows.python import LIBRARY, Part, parts_of, windows_python
from shrinehold_tools.export.windows.wheels import Wheels
from shrinehold_tools.missing import Missing, get_extra

PROGRAM = "game.exe"
TOOLS = ("rattler", "pefile", "pip")


def launcher_of(shipment: Shipment) -> str:
    return f"{shipment.name}.exe"


def check(shipment: Shipment) -> None:
    if not all(map(importlib.util.find_spec, TOOLS)):
        raise Missing("Exporting for Windows needs a client for conda, and a reader of DLLs.", get_extra("windows"))
    if not shutil.which(compiling.COMPILER):
        remedy = f"Install it (Debian or Ubuntu: sudo apt-get install {compiling.DEBIAN_PACKAGE})."
        raise Missing(f"Exporting for Windows needs the cross-compiler {compiling.COMPILER}.", remedy)
    if why := system.unportable(name := launcher_of(shipment)):
        raise click.UsageError(f"The program cannot be named {name}: {why}. Rename the project's folder.")


def assemble(shipment: Shipment, engine: Engine, template: Path, project: Path, made: Path) -> None:
    game, lean = made / "game", shipment.is_the_game
    home, wheels = windows_python(), Wheels()
    packages = {place: file for place, file in shipment.packages(project, wheels).items() if place.suffix != ".so"}
    _check_names(packages)

    click.echo("Exporting: Python and its packages", err=True)
    library = game / "python/Lib"
    python.copy_modules(home.glob("DLLs/*.pyd"), game / "python/DLLs", lean)
    python.zip_standard_library(home / "Lib", game / "python", lean)
    python.copy_packages(packages, library, lean)
    libpython = Path(shutil.copyfile(home / f"{LIBRARY}.dll", game / f"python/{LIBRARY}.dll"))
    shutil.copyfile(home / "python3.dll", game / "python/python3.dll")  # For modules that are built for the stable ABI.

    click.echo("Exporting: the runtime and the launcher", err=True)
    compiling.compile_runtime(home, runtime := library / "godot/_native.pyd")
    (project / FOLDER).mkdir(parents=True, exist_ok=True)
    compiling.compile_boot(project / FOLDER / BOOT["windows"])
    python.write_settings(engine, game, PROGRAM, libpython, runtime)
    longest = max(len(str(file.relative_to(made))) for file in made.rglob("*"))
    compiling.compile_launcher(launcher := made / launcher_of(shipment), shipment.is_the_game, longest)

    click.echo("Exporting: the engine and its libraries", err=True)
    pack_for_windows(engine, project, shipment, template, launcher, game / PROGRAM)
    parts = {part.name: part for part in parts_of(home)}
    libraries = bundle_libraries(game, parts.values())
    folder = made / "licences"
    lines = [
        licences.of_engine(engine, folder),
        licences.of_part(f"Python {parts['python'].version}", [home / "LICENSE_PYTHON.txt"], folder),
        licences.of_part("MinGW-w64 start-up code", [each for each in compiling.NOTICES if each.exists()], folder),
        *licences.of_packages(library, wheels, folder),
        *_of_libraries(libraries, folder),
    ]
    licences.write_index(folder, lines)


def _check_names(places: Collection[Path]) -> None:
    """The project's own files are inside the pack, where any name will do. These are not."""
    spellings = Counter(str(place).lower() for place in places)
    for place in places:
        why = next(filter(None, map(system.unportable, place.parts)), None)
        if why or spellings[str(place).lower()] > 1:
            why = why or "another file's name differs from it only in case"
            raise click.ClickException(f"{place}, a file of a bundled package, cannot be on Windows: {why}.")


def _of_libraries(libraries: dict[str, Part], folder: Path) -> Iterator[str]:
    for name, part in sorted(libraries.items()):
        title = f"{name}, of {part.name} {part.version} ({part.licence})"
        # SQLite is in the public domain, and comes with no notice.
        free = part.licence == "blessing"
        yield title if free else licences.of_part(title, part.notices, folder, f"system/{part.name}")
