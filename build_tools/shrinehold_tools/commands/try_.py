import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from shrinehold.content.checking.check import Checked
from shrinehold.content.checking.register import EXAMPLES
from shrinehold.content.diagnostic_text import print_diagnostics, say
from shrinehold.content.diagnostics import Diagnostic, did_you_mean, has_errors, quoted
from shrinehold.content.reading.nodes import START, Mapping, at
from shrinehold.launch.mod_option import mod_option
from shrinehold.mods.finding import mods_at, reader, yaml_files
from shrinehold.mods.loading import examine
from shrinehold_tools.diagnostic_formats import as_github
from shrinehold_tools.examples import WrittenExample, read_examples
from shrinehold_tools.loading import valid_or_exit


@click.command("try")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path), metavar="PATH...")
@mod_option
@click.option("--format", "form", type=click.Choice(["text", "github"]), default="text", show_default=True)
def command(paths: tuple[Path, ...], mods: tuple[Path, ...], form: str) -> None:
    """Run worked examples through the game's own rules.

    A folder stands for all the examples in it. Examples that lie in a mod can name its cards without --mod.
    """
    around = [mod for path in paths for mod in mods_at(path)]
    checked = valid_or_exit(examine([*around, *mods]))
    diagnostics: list[Diagnostic] = []
    passed = failed = 0
    for path in {os.path.realpath(path): path for path in paths}.values():
        examples = list(examples_in(path, checked, diagnostics))
        if not examples and not has_errors(diagnostics):
            hint = "List them under the key `examples`; `shrinehold new` writes one."
            diagnostics.append(at(str(path), START, "example", "there are no examples here", hint))
        results = [written.run(checked.content) for written in examples]
        passed, failed = passed + sum(results), failed + results.count(False)
        diagnostics += [each for written in examples for each in written.diagnostics]
    if form == "text":
        print_diagnostics(diagnostics, sys.stdout)
    elif diagnostics:
        say(as_github(diagnostics))
    say(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed or has_errors(diagnostics) else 0)


def examples_in(path: Path, checked: Checked, diagnostics: list[Diagnostic]) -> Iterator[WrittenExample]:
    for file in yaml_files(path):
        document = reader().read(file)
        diagnostics += document.diagnostics
        if isinstance(root := document.root, Mapping):
            if EXAMPLES in root.values:
                yield from read_examples(str(file), root.values[EXAMPLES], checked)
            for key, place in root.keys.items():
                if key != EXAMPLES and (meant := did_you_mean(key, [EXAMPLES])) and key not in checked.register.by_kind:
                    message = f"unknown key {quoted(key)}{meant}"
                    diagnostics.append(at(str(file), place, "unknown-key", message, "Write `examples`."))
