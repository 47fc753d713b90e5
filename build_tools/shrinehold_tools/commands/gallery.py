import sys
from pathlib import Path

import click

from shrinehold.content.diagnostic_text import counted, print_diagnostics, say
from shrinehold.content.diagnostics import BrokenContent
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.building.folder import NotOurs
from shrinehold.mods.loading import examine, examine_media
from shrinehold_tools.generate.gallery import write_gallery
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.writing import writing_to


@click.command("gallery")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@mod_option
def command(out: Path, mods: tuple[Path, ...]) -> None:
    """Write a searchable web page of every card, enemy and map."""
    checked = valid_or_exit(examine_media(examine(mods)))
    try:
        with writing_to(out, "--out"):
            shown = write_gallery(checked, out)
    except BrokenContent as broken:
        print_diagnostics(broken.diagnostics, sys.stderr)
        sys.exit(1)
    except NotOurs as error:
        raise click.BadParameter(str(error), param_hint="--out") from None
    say(f"Wrote {counted(shown, 'definition')} to {out / 'index.html'}.")
