from pathlib import Path

import click

from shrinehold.content.diagnostic_text import say
from shrinehold_tools.generate.schemas import write_schemas
from shrinehold_tools.writing import writing_to


@click.command("schemas")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
def command(out: Path) -> None:
    """Write the JSON Schemas, for an editor or another validator."""
    with writing_to(out, "--out"):
        write_schemas(out)
    say(f"Wrote content.schema.json and mod.schema.json to {out}.")
