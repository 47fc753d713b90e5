from pathlib import Path

import click

from shrinehold.core import system
from shrinehold_tools.commands.addon import require_project
from shrinehold_tools.export.folder import PLATFORMS, export
from shrinehold_tools.export.shipments import any_project, the_game
from shrinehold_tools.starting import ready_engine


@click.command("export")
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder, or an earlier export.",
)
@click.option(
    "--platform",
    "system_name",
    type=click.Choice(list(PLATFORMS)),
    help="The system that it is to run on. By default, this machine's own.",
)
@click.option(
    "--project",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Export this Godot project instead of the game.",
)
@click.option(
    "--with",
    "extra",
    multiple=True,
    metavar="PACKAGE",
    help="Also bundle this installed package, which no script imports by name. May be repeated.",
)
@click.option(
    "--release", is_flag=True, help="Use the engine's release build: a little faster, but it prints false errors."
)
@click.option(
    "--archive/--no-archive", default=True, help="Also pack it into a .tar.xz or a .zip there, which is slow."
)
def command(
    out: Path, system_name: str | None, project: Path | None, extra: tuple[str, ...], release: bool, archive: bool
) -> None:
    """Make a stand-alone game for Linux or Windows.

    $SHRINEHOLD_TEMPLATE names an engine template to use in place of Godot's own.
    """
    shipment = any_project(require_project(project), out, extra) if project else the_game(extra)
    ready_engine()
    platform = PLATFORMS[system_name or system.ENGINE_SYSTEM]
    try:
        export(shipment, platform, out, release, archive)
    except OSError as error:
        raise click.ClickException(f"The export to {out} failed: {error}") from error
    click.echo(f"Exported. Start it with {out / platform.launcher(shipment)}")
    if archive:
        packed = out / platform.archive(shipment)
        click.echo(f"To share it: {packed} ({packed.stat().st_size / 2**20:.0f} MB)")
