"""The errors for something that the machine lacks."""

import sys

import click

from shrinehold.core import system


class Missing(click.ClickException):
    """Says what is missing and how to get it."""

    def __init__(self, what: str, remedy: str) -> None:
        super().__init__(f"{what}\n{remedy}")
        self.what, self.remedy = what, remedy


class Unavailable(Exception):
    """One way of getting the engine does not work here. Another may."""


def get_extra(extra: str) -> str:
    """Through this Python, as the `pip` on PATH is another one under `./run`."""
    return f"Install it with: {system.quoted(sys.executable)} -m pip install {system.quoted(f'shrinehold[{extra}]')}"
