"""The `--mod` option. It stands apart from the others, which import every mode."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

F = TypeVar("F", bound=Callable[..., object])


def mod_option(command: F) -> F:
    folder = click.Path(exists=True, path_type=Path)
    explanation = "A mod's folder or zip, to load on top of the game. May be given more than once."
    return click.option("--mod", "mods", multiple=True, type=folder, metavar="PATH", help=explanation)(command)
