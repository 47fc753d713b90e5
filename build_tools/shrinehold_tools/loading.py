"""The game's content with mods on top, for any command."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from shrinehold.content.checking.check import Checked, check
from shrinehold.content.diagnostics import BrokenContent, has_errors
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.content.reading.reader import Reader
from shrinehold_tools import places
from shrinehold_tools.progress import with_progress
from shrinehold_tools.reports.text import print_diagnostics

F = TypeVar("F", bound=Callable[..., object])


def mod_option(command: F) -> F:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    explanation = "A mod's folder, to load on top of the game. May be given more than once."
    return click.option("--mod", "mods", multiple=True, type=folder, metavar="DIR", help=explanation)(command)


def game_content() -> Path:
    """From the working folder where it lies below that, so that messages are short and CI can place them."""
    content = places.content()
    return content.relative_to(os.getcwd()) if content.is_relative_to(os.getcwd()) else content


def reader() -> Reader:
    return Reader(places.cache_of("parsed"))


def examine(mods: Sequence[Path] = (), loose_files: Sequence[Path] = ()) -> Checked:
    """Reads and checks all that the rules need."""
    return check(
        KINDS,
        game_content(),
        [Path(mod) for mod in mods],
        loose_files=loose_files,
        reader=reader(),
        progress=lambda files: with_progress(files, "Reading"),
    )


def examine_pictures(checked: Checked, *, games_too: bool = False) -> Checked:
    """With mods it reads only theirs, unless asked: pictures are slow to read, and no mod can break the game's."""
    games_too = games_too or len(checked.mods) == 1
    game = checked.mods[0].folder
    if paths := [path for path in checked.pictures if games_too or not path.is_relative_to(game)]:
        from shrinehold_tools.looks import check_pictures

        checked.add(check_pictures(paths))
    return checked


def load(mods: Sequence[Path] = ()) -> Content:
    checked = examine(mods)
    if has_errors(checked.diagnostics):
        raise BrokenContent(checked.diagnostics)
    return checked.content


def sound_or_exit(checked: Checked) -> Checked:
    print_diagnostics(checked.diagnostics, sys.stderr)
    if has_errors(checked.diagnostics):
        sys.exit(1)
    return checked


def load_or_exit(mods: Sequence[Path] = ()) -> Content:
    return sound_or_exit(examine(mods)).content
