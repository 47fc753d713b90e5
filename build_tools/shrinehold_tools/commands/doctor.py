import sys

import click

from shrinehold_tools.doctor import findings

COLOURS = {"found": "green", "note": "yellow", "missing": "red"}


@click.command("doctor")
def command() -> None:
    """Say what is found, what is missing and what to do. Exits 1 if the game cannot run."""
    missing = []
    for state, subject, detail, remedy in findings():
        click.echo(f"{click.style(f'{state:8}', fg=COLOURS[state])} {subject:15} {detail}")
        if remedy:
            click.echo(f"{'':24} {remedy}")
        missing += [subject] * (state == "missing")
    click.echo(f"\nTo be mended: {', '.join(missing)}." if missing else "\nNothing that the game needs is missing.")
    sys.exit(1 if missing else 0)
