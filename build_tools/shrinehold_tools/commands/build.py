import contextlib
import os
import sys
from pathlib import Path

import click

from shrinehold.content.diagnostic_text import counted, print_diagnostics, say, tally
from shrinehold.content.diagnostics import BrokenContent, visible
from shrinehold.core import places
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.building.build import build
from shrinehold.mods.building.folder import NotOurs
from shrinehold.mods.loading import examine
from shrinehold.mods.watching import Watch
from shrinehold_tools.writing import writing_to


@click.command("build")
@mod_option
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="[default: generated]")
@click.option("--watch", is_flag=True, help="Build again whenever a file changes, until Ctrl-C.")
def command(mods: tuple[Path, ...], out: Path | None, watch: bool) -> None:
    """Check the content, then generate what the game loads."""
    out = out or places.generated()
    if not watch:
        sys.exit(0 if build_once(mods, out) else 1)
    watcher = Watch([places.content(), *mods])
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            build_once(mods, out)
            say("Watching for changes. Ctrl-C stops.")
            watcher.wait()


def build_once(mods: tuple[Path, ...], out: Path) -> bool:
    checked = examine(mods)
    try:
        with writing_to(out, "--out"):
            changed = build(checked, out, borrow_from=[places.generated()] if places.may_cache() else [])
    except BrokenContent as broken:
        print_diagnostics(broken.diagnostics, sys.stderr)
        kept = f" {visible(str(out))} is as it was." if os.path.exists(out) else ""
        say(f"Not built: {tally(broken.diagnostics)}.{kept}", sys.stderr)
        return False
    except NotOurs as error:
        raise click.BadParameter(str(error), param_hint="--out") from None
    print_diagnostics(checked.diagnostics, sys.stderr)
    what = counted(len(checked.content), "definition")
    say(f"Built {what} into {visible(str(out))}." if changed else f"{visible(str(out))} is up to date, with {what}.")
    return True
