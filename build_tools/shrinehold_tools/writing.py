"""What a command says when it cannot write where it was told to."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from shrinehold.core import system


@contextlib.contextmanager
def writing_to(place: Path, named_by: str) -> Iterator[None]:
    """That is a wrong call, with status 2, so that CI does not take it for a mistake in the content."""
    try:
        yield
    except OSError as error:
        raise click.BadParameter(f"cannot write to {place}: {system.cause(error)}", param_hint=named_by) from None
