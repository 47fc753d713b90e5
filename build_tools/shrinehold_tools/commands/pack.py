import os
import re
from pathlib import Path

import click

from shrinehold.content.checking.mod import MANIFEST
from shrinehold.content.diagnostic_text import counted, say
from shrinehold.content.diagnostics import visible
from shrinehold.content.reading.nodes import START, at
from shrinehold.core.files import write_whole
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.archives import BadArchive, pack
from shrinehold.mods.finding import find_mods, manifest_of
from shrinehold.mods.loading import examine, examine_media
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.writing import writing_to


@click.command("pack")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="MOD")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), metavar="ZIP", help="[default: ID-VERSION.zip]")
@mod_option
def command(folder: Path, out: Path | None, mods: tuple[Path, ...]) -> None:
    """Check a mod, and make a zip of it for players.

    The mods that it requires go after --mod, and are not packed.
    """
    if not os.path.lexists(folder / MANIFEST):
        raise click.UsageError(f"{folder} has no {MANIFEST}. Name the folder of one mod.")
    if out and out.suffix.lower() != ".zip":
        raise click.BadParameter("the game only reads a file whose name ends with .zip", param_hint="--out")
    checked = valid_or_exit(examine_media(examine([folder, *mods])))
    mod = next(each for each in checked.mods if each.folder.samefile(folder))
    assert mod.manifest
    out = out or Path(f"{mod.id}-{re.sub(r'[^0-9A-Za-z.+-]+', '_', mod.manifest.version)}.zip")
    if os.path.lexists(out) and [each and each.id for each in map(manifest_of, find_mods([out]).folders)] != [mod.id]:
        raise click.BadParameter(f"{out} is there already, and is not a zip of this mod", param_hint="--out")
    try:
        data = pack(mod)
    except (BadArchive, OSError) as error:
        hint = "Change that, or list it under `ignore` in `mod.yaml`."
        checked.diagnostics = [at(str(folder), START, "archive", f"cannot pack this mod: {error}", hint)]
        valid_or_exit(checked)
    with writing_to(out, "--out"):
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, data)
    size = counted(-(-len(data) // 1000), "kilobyte")
    say(f"Packed `{mod.id}` into {visible(str(out))}, {size}. A player drops it on the game's window.")
