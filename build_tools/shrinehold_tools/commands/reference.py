import click

from shrinehold.content.diagnostic_text import say
from shrinehold_tools.generate.reference import reference


@click.command("reference")
def command() -> None:
    """Print every key that content may have, as Markdown."""
    say(reference().rstrip("\n"))
