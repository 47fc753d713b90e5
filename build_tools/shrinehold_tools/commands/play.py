from typing import Any

import click

from shrinehold.content.diagnostics import has_errors
from shrinehold.launch.flags import HELP, gather, play_options
from shrinehold.launch.setup_flags import warn_of_idle_flags
from shrinehold.mods import loading
from shrinehold_tools.cli import KeepsArguments
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.starting import start_game


@click.command("play", cls=KeepsArguments, help=HELP)
@play_options
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    flags = gather(**given)
    if flags.skips_title and not (flags.file or flags.scenario):
        warn_of_idle_flags(flags.first_mode, flags.choices)
    if flags.mods:
        # A broken mod is reported here, before any window opens. Its warnings are the game's to print.
        checked = loading.examine_media(loading.examine(given["mods"]))
        if has_errors(checked.diagnostics):
            valid_or_exit(checked)
    start_game(context.meta["arguments"], flags.headless)
