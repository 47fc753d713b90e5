import json
import sys
from pathlib import Path

import click

from shrinehold.content.library import Content
from shrinehold.core import BadReplay
from shrinehold.launch.mod_option import mod_option
from shrinehold.records import verifying
from shrinehold.records.replays import read_replay


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--verify", is_flag=True, help="Only rerun it, and print its result line. Exit 1 where it differs.")
@mod_option
def command(file: Path, verify: bool, mods: tuple[Path, ...]) -> None:
    """Show a recorded game. It needs no mods, but takes its pictures and sounds from any that --mod names."""
    try:
        replay = read_replay(file)
        if verify:
            if caveat := verifying.verify(Content(()), replay):
                click.echo(f"{file}: note: {caveat}", err=True)
            click.echo(json.dumps(replay.result))
            return
    except BadReplay as error:
        click.echo(f"{file}: error: {error}", err=True)
        sys.exit(1)
    _show(file, mods)


def _show(file: Path, mods: tuple[Path, ...]) -> None:
    from shrinehold_tools.starting import start_game  # Verifying must not need the engine's tools.

    flags = [word for mod in mods for word in ("--mod", str(mod.resolve()))]
    start_game(["--replay", str(file.resolve()), *flags], headless=False)
