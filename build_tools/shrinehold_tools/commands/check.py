import sys
from pathlib import Path

import click

from shrinehold.content.diagnostic_text import counted, print_diagnostics, say, tally, with_zips_named
from shrinehold.content.diagnostics import has_errors
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.finding import sort_out
from shrinehold.mods.loading import examine, examine_media
from shrinehold_tools.rehearsals import rehearse_tutorials


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, readable=False, path_type=Path), metavar="[PATH]...")
@mod_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    show_default=True,
    help="For a person, a program, GitHub's annotations or code scanning.",
)
@click.option("--strict", is_flag=True, help="Exit with 1 on a warning too, and rehearse the game's tutorials.")
def command(paths: tuple[Path, ...], mods: tuple[Path, ...], form: str, strict: bool) -> None:
    """Check the game's content, with these mods or files on top.

    A file inside a mod is checked with the rest of its mod. A zip, or a folder of mods, stands for all of them.
    """
    folders, loose = sort_out(paths)
    checked = examine([*folders, *mods], loose, lazily=True)
    examine_media(checked, games_too=any(each.samefile(checked.mods[0].folder) for each in folders))
    if checked.register.examples:
        from shrinehold_tools.examples import read_examples

        examples = [each for file, listed in checked.register.examples for each in read_examples(file, listed, checked)]
        checked.add(each for written in examples for each in written.diagnostics)
    if not has_errors(checked.diagnostics):
        checked.add(list(rehearse_tutorials(checked, games_too=strict)))
        if checked.languages:
            from shrinehold_tools.generate.translating.unused import unused_translations

            checked.add(list(unused_translations(checked)))
    diagnostics = checked.diagnostics
    if form == "text":
        print_diagnostics(diagnostics, sys.stdout)
    else:
        from shrinehold_tools.diagnostic_formats import as_github, as_json, as_sarif

        write = {"json": as_json, "github": as_github, "sarif": as_sarif}[form]
        if report := write(list(map(with_zips_named, diagnostics))):
            say(report)
    if form in ("text", "github"):
        say(f"Checked {counted(len(checked.register.entries), 'definition')}: {tally(diagnostics)}.")
    sys.exit(1 if has_errors(diagnostics) or (strict and diagnostics) else 0)
