"""Fills the folder of an export for Linux."""

import dataclasses
import shutil
import sysconfig
from pathlib import Path

import click

from shrinehold.core import system
from shrinehold.mods.building.rendering import render
from shrinehold_tools.addon import interpreter
from shrinehold_tools.addon.install import BOOT
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.export import licences, python
from shrinehold_tools.export.linux.libraries import bundle_libraries
from shrinehold_tools.export.linux.notices import PREFACE, gather_notices
from shrinehold_tools.export.pack import pack_for_linux
from shrinehold_tools.export.packages import Installed
from shrinehold_tools.export.shipments import Shipment

PROGRAM = "game.bin"


def launcher_of(shipment: Shipment) -> str:
    """It lies beside two folders, whose names it cannot have."""
    return f"{shipment.name}.sh" if shipment.name in ("game", "licences") else shipment.name


def assemble(shipment: Shipment, engine: Engine, template: Path, project: Path, made: Path) -> None:
    game, lean = made / "game", shipment.is_the_game
    packages = shipment.packages(project, Installed())
    pack_for_linux(engine, project, shipment, game / "game.pck")

    click.echo("Exporting: Python and its packages", err=True)
    standard = Path(sysconfig.get_path("stdlib"))
    library = game / "python/lib" / f"python{system.PYTHON}"
    python.copy_modules((standard / "lib-dynload").glob("*.so"), library / "lib-dynload", lean)
    python.zip_standard_library(standard, library.parent, lean)
    python.copy_packages(packages, library, lean)
    libpython = Path(shutil.copy(interpreter.libpython(), game / "python/libpython.so"))
    shutil.copy(interpreter.native_library("_boot"), game / BOOT["linux"])
    runtime = library / "godot" / interpreter.native_library("_native").name
    python.write_settings(engine, game, PROGRAM, libpython, runtime)

    click.echo("Exporting: the engine and its libraries", err=True)
    shutil.copy(template, game / PROGRAM)
    (game / PROGRAM).chmod(0o755)
    # Only Debian's own template runs on the libraries that came with Debian's engine.
    origin = engine if template.is_relative_to(engine.prefix or template) else dataclasses.replace(engine, prefix=None)
    libraries = bundle_libraries(origin, game / PROGRAM, game / "python", lean)
    folder = made / "licences"
    lines = [
        licences.of_engine(engine, folder),
        licences.of_part(f"Python {sysconfig.get_config_var('py_version')}", [standard / "LICENSE.txt"], folder),
        *licences.of_packages(library, Installed(), folder),
        *gather_notices(origin, libraries, folder),
    ]
    licences.write_index(folder, lines, PREFACE)
    _write_launcher(made / launcher_of(shipment), game=shipment.is_the_game, own_loader=origin.prefix is not None)


def _write_launcher(launcher: Path, **facts: bool) -> None:
    templates = Path(__file__).parents[1] / "templates"
    launcher.write_bytes(render("launcher.sh.j2", templates, program=PROGRAM, multiarch=system.multiarch(), **facts))
    launcher.chmod(0o755)
