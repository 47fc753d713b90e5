import click

from shrinehold_tools.generate.reference import reference
from shrinehold_tools.reports.text import say


@click.command("reference")
def command() -> None:
    """Print every key that content may have, as Markdown."""
    say(reference().rstrip("\n"))
