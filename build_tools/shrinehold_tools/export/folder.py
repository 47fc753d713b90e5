"""Puts an export together."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click
import jinja2

from shrinehold.core import system
from shrinehold_tools.addon import interpreter
from shrinehold_tools.addon.install import BOOT, engine_description
from shrinehold_tools.engine.find import Engine, find_exporter
from shrinehold_tools.export.archive import SUFFIX, write_archive
from shrinehold_tools.export.libraries import bundle_libraries
from shrinehold_tools.export.licences import gather_licences
from shrinehold_tools.export.pack import pack
from shrinehold_tools.export.python import bundle_python

PROGRAM = "game.bin"
PARTIAL = ".partial-export-"


@dataclass(frozen=True)
class Shipment:
    """What to export."""

    launcher: str
    copy_project: Callable[[Path], None]
    """Fills a scratch folder with the project."""
    data_files: str
    """Godot's filter for the files to pack that are not resources."""
    packages: Callable[[Path], dict[Path, Path]]
    """Given that folder, the files to put on Python's path."""
    version: str
    is_the_game: bool = False
    """It takes the flags of `play`, and what it never uses is known and left out."""

    @property
    def title(self) -> str:
        return "-".join(filter(None, (self.launcher, self.version, system.ENGINE_SYSTEM, system.processor())))


def export(shipment: Shipment, out: Path, release: bool, archive: bool) -> None:
    """An earlier export in `out` is replaced only once the new one is whole.

    The engine's release build fails to undo its own signal connections, and prints two errors for each control that
    leaves a container, with or without Python. So it is used only on request.
    """
    out = out.resolve()
    if any(not each.name.startswith(PARTIAL) for each in out.glob("*")) and not (out / "game" / "python.cfg").exists():
        raise click.UsageError(f"{out} is not empty, and is not an earlier export. Name a new folder.")
    engine, template = find_exporter("release" if release else "debug")
    out.mkdir(parents=True, exist_ok=True)
    for left_by_a_kill in out.glob(f"{PARTIAL}*"):
        shutil.rmtree(left_by_a_kill)
    with tempfile.TemporaryDirectory() as project, tempfile.TemporaryDirectory(dir=out, prefix=PARTIAL) as staging:
        made = Path(staging, "new")
        (made / "game").mkdir(parents=True)
        _assemble(shipment, engine, template, Path(project), made)
        if archive:
            write_archive(made, shipment.title)
        (out / f"{shipment.title}{SUFFIX}").unlink(missing_ok=True)
        for entry in made.iterdir():
            if (out / entry.name).exists():
                (out / entry.name).rename(Path(staging, f"old-{entry.name}"))
            entry.rename(out / entry.name)


def _assemble(shipment: Shipment, engine: Engine, template: Path, project: Path, made: Path) -> None:
    game = made / "game"
    click.echo("Exporting: the project", err=True)
    shipment.copy_project(project)
    packages = shipment.packages(project)
    pack(engine, project, shipment.data_files, game / "game.pck")

    click.echo("Exporting: Python and its packages", err=True)
    library = bundle_python(game / "python", packages, lean=shipment.is_the_game)
    runtime = library / "godot" / interpreter.native_library("_native").name
    shutil.copy(interpreter.native_library("_boot"), game / BOOT)
    shutil.copy(engine_description(engine) / "api.bin", game)
    settings = {"libpython": "python/libpython.so", "runtime": runtime.relative_to(game), "home": "python"}
    settings |= {"executable": PROGRAM, "api": "api.bin"}
    (game / "python.cfg").write_text("".join(f"{key}={path}\n" for key, path in settings.items()))

    click.echo("Exporting: the engine and its libraries", err=True)
    shutil.copy(template, game / PROGRAM)
    (game / PROGRAM).chmod(0o755)
    libraries = bundle_libraries(engine, game / PROGRAM, game / "python", lean=shipment.is_the_game)
    gather_licences(engine, library, libraries, made / "licences")
    launcher = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), trim_blocks=True, keep_trailing_newline=True
    )
    facts = {"program": PROGRAM, "own_loader": engine.prefix, "multiarch": system.multiarch()}
    script = launcher.get_template("launcher.sh.j2").render(game=shipment.is_the_game, **facts)
    (made / shipment.launcher).write_text(script)
    (made / shipment.launcher).chmod(0o755)
