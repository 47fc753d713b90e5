import os
import re
import shlex
from pathlib import Path

import click

from shrinehold.content.diagnostic_text import say
from shrinehold.mods.finding import mod_around
from shrinehold.mods.loading import examine
from shrinehold_tools.generate.address import own_address
from shrinehold_tools.generate.starter import ADDRESS, FILES, SCHEMAS, id_for, write_starter
from shrinehold_tools.writing import writing_to


@click.command("new")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option("--game", metavar="ADDRESS", help="What the mod's CI installs with pip. [default: this copy's address]")
def command(folder: Path, game: str | None) -> None:
    """Start a mod with a card, an enemy and a test. Its id comes from the folder's name."""
    if there := [name for name in (*FILES, SCHEMAS) if os.path.lexists(folder / name)]:
        raise click.UsageError(f"{folder / there[0]} is already there, and `new` overwrites nothing.")
    if around := mod_around(folder):
        raise click.UsageError(f"{folder} would lie inside the mod in {around}. Choose a folder outside it.")
    address, own = game or own_address(), examine()
    title = "".join(filter(str.isprintable, Path(os.path.abspath(folder)).name))
    id = id_for(title, own.mods[0].id, set(own.register.entries))
    name = re.sub(r"[\s_-]+", " ", title).strip()[:100] or "My mod"
    with writing_to(folder, "DIR"):
        write_starter(folder, id, name[0].upper() + name[1:], address)
    checkout, where = os.environ.get("SHRINEHOLD_CHECKOUT"), shlex.quote(str(folder))
    program = shlex.quote(os.path.join(os.path.relpath(checkout), "run")) if checkout else "shrinehold"
    say(f"Started the mod `{id}` in {folder}. Next:")
    say(f"  {program} check {where}")
    say(f"  {program} try {where}")
    say(f"  {program} play --mod {where} --mode siege --give {id}_tower --spawn {id}_scout")
    if not address:
        say(f"Before you push it to GitHub, write the game's address in {folder / ADDRESS}.")
