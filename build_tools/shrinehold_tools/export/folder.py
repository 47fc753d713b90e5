"""Puts an export together."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import click

from shrinehold.core import system
from shrinehold_tools.engine.find import Engine
from shrinehold_tools.engine.templates import find_exporter
from shrinehold_tools.export.archives import write_tar, write_zip
from shrinehold_tools.export.linux import assembly as linux
from shrinehold_tools.export.replacing import RECORD, move_in
from shrinehold_tools.export.shipments import Shipment
from shrinehold_tools.export.windows import assembly as windows

PARTIAL = ".partial-export-"


@dataclass(frozen=True)
class Platform:
    name: str
    processor: str
    launcher: Callable[[Shipment], str]
    archive_suffix: str
    check: Callable[[Shipment], None]
    """Says what is in the way before anything large is fetched."""
    assemble: Callable[[Shipment, Engine, Path, Path, Path], None]
    """Takes the engine, its template, a scratch copy of the project, and the folder to fill."""
    write_archive: Callable[[Path, str], None]

    def title(self, shipment: Shipment) -> str:
        return "-".join(filter(None, (shipment.name, shipment.version, self.name, self.processor)))

    def archive(self, shipment: Shipment) -> str:
        return self.title(shipment) + self.archive_suffix


PLATFORMS = {
    "linux": Platform(
        "linux", system.processor(), linux.launcher_of, ".tar.xz", lambda _: None, linux.assemble, write_tar
    ),
    "windows": Platform("windows", "x86_64", windows.launcher_of, ".zip", windows.check, windows.assemble, write_zip),
}


def export(shipment: Shipment, platform: Platform, out: Path, release: bool, archive: bool) -> None:
    """An earlier export in `out` is replaced only once the new one is whole.

    The engine's release build fails to undo its own signal connections, and prints two errors for each control that
    leaves a container, with or without Python. So it is used only on request.
    """
    out = out.resolve()
    is_an_export = (out / RECORD).exists() or (out / "game/python.cfg").exists()
    if any(not each.name.startswith(PARTIAL) for each in out.glob("*")) and not is_an_export:
        raise click.UsageError(f"{out} is not empty, and is not an earlier export. Name a new folder.")
    platform.check(shipment)
    engine, template = find_exporter(platform.name, "release" if release else "debug")
    out.mkdir(parents=True, exist_ok=True)
    for left_by_a_kill in out.glob(f"{PARTIAL}*"):
        shutil.rmtree(left_by_a_kill)
    with tempfile.TemporaryDirectory() as project, tempfile.TemporaryDirectory(dir=out, prefix=PARTIAL) as staging:
        made = Path(staging, "new")
        (made / "game").mkdir(parents=True)
        click.echo("Exporting: the project", err=True)
        shipment.copy_project(Path(project))
        platform.assemble(shipment, engine, template, Path(project), made)
        if archive:
            platform.write_archive(made, platform.title(shipment))
        # The archive of another version is a release of its own, which this one does not outdate.
        archives = tuple(each.archive_suffix for each in PLATFORMS.values())
        own = platform.archive(shipment)
        aside = move_in(made, out, lasts=lambda name: "/" not in name and name.endswith(archives) and name != own)
    if aside:
        click.echo(f"warning: files that may be your own were in the way. They are now in {aside}", err=True)
