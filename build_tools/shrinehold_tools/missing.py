"""The error for something that the machine lacks."""

import click


class Missing(click.ClickException):
    """Says what is missing and how to get it."""

    def __init__(self, what: str, remedy: str) -> None:
        super().__init__(f"{what}\n{remedy}")
