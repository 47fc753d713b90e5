from pathlib import Path

import click
import polib

from shrinehold.content.checking.mod import MANIFEST
from shrinehold.content.diagnostic_text import counted, say
from shrinehold.content.diagnostics import quoted
from shrinehold.content.language.catalogue import CODE, FOLDER
from shrinehold.content.language.po_file import PoFile
from shrinehold.core.files import write_whole
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.loading import examine
from shrinehold_tools.generate.translating.catalogue import catalogue
from shrinehold_tools.generate.translating.messages import content_messages, game_messages
from shrinehold_tools.generate.translating.stretching import STRETCHED_CODE, fill_with_stretched
from shrinehold_tools.loading import valid_or_exit
from shrinehold_tools.writing import writing_to

TEMPLATE = "template.pot"


@click.command("translate")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="MOD")
@click.argument("code", required=False)
@mod_option
@click.option("--own", is_flag=True, help="Only the texts of the mods, and not the game's.")
@click.option("--stretched", is_flag=True, help="Write a made-up language that is a third longer, to try layouts.")
def command(folder: Path, code: str | None, mods: tuple[Path, ...], own: bool, stretched: bool) -> None:
    """Write or update the file that a translator fills in.

    MOD/languages/CODE.po gets every text of the game and of MOD. CODE is a language's, such as de or pt_BR. What the
    file has already is kept. With no CODE it writes the empty template, template.pot.
    """
    if not (folder / MANIFEST).exists():
        raise click.UsageError(f"{folder} has no {MANIFEST}. Start a mod with `shrinehold new`.")
    if code and stretched:
        raise click.UsageError(f"--stretched takes no CODE: it writes {STRETCHED_CODE}.po.")
    if code and not CODE.fullmatch(code):
        raise click.UsageError(f"{quoted(code)} is not a language's code, as de, pt_BR and zh_Hant are.")
    checked = valid_or_exit(examine([folder, *mods]))
    code = STRETCHED_CODE if stretched else code
    path = folder / FOLDER / (f"{code}.po" if code else TEMPLATE)
    authors = checked.mods[1:] if own else checked.mods
    messages = [*(() if own else game_messages(checked)), *content_messages(checked, authors)]
    po = catalogue(messages, code or "", PoFile(path).entries if code and not stretched and path.exists() else None)
    if stretched:
        fill_with_stretched(po)
    with writing_to(path, "MOD"):
        path.parent.mkdir(exist_ok=True)
        write_whole(path, str(po).encode())
    say(f"Wrote {path}: {_progress(po)}.")


def _progress(po: polib.POFile) -> str:
    gone = len(po.obsolete_entries())
    progress = f"{counted(len(po) - gone, 'text')}, {len(po.translated_entries()):,} translated"
    return progress + (f". {counted(gone, 'translation')} no longer used, kept at its end" if gone else "")
