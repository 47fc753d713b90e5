import sys
from pathlib import Path

import click

from shrinehold.core import BadReplay, read_replay
from shrinehold.launch.options import mod_option
from shrinehold.mods.basis import stamps_of
from shrinehold.mods.loading import examine
from shrinehold.records import replaying
from shrinehold_tools.loading import sound_or_exit


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--verify", is_flag=True, help="Only rerun it, and print its result line. Exit 1 where it differs.")
@mod_option
def command(file: Path, verify: bool, mods: tuple[Path, ...]) -> None:
    """Show a recorded game. Its mods are loaded from where they were, unless --mod says where they are now."""
    try:
        replay = read_replay(file)
        mods = replay.mod_folders(mods)
        checked = sound_or_exit(examine(mods))
        stamps = list(stamps_of(checked).values())
        if verify:
            click.echo(replaying.verify(checked.content, replay, stamps).result_line())
            return
        replaying.Reel(checked.content, replay, stamps)
    except BadReplay as error:
        click.echo(f"{file}: error: {error}", err=True)
        sys.exit(1)
    _show(file, mods)


def _show(file: Path, mods: tuple[Path, ...]) -> None:
    from shrinehold_tools.starting import start_game  # Verifying must not need the engine's tools.

    flags = [word for mod in mods for word in ("--mod", str(mod.resolve()))]
    start_game(["--replay", str(file.resolve()), *flags], headless=False)
