from pathlib import Path

import click

from shrinehold.content.diagnostic_text import say
from shrinehold_tools.generate.reference import reference_pages
from shrinehold_tools.writing import writing_to


@click.command("reference")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Write a page for each mode."
)
def command(out: Path | None) -> None:
    """Print every key that content may have, as Markdown."""
    pages = reference_pages()
    if out is None:
        say("\n".join(pages.values()).rstrip("\n"))
        return
    for name, text in pages.items():
        if (out / name).exists() and not (out / name).read_bytes().startswith(text.partition("\n")[0].encode()):
            raise click.BadParameter(f"{out / name} is there already, and is no page of ours", param_hint="--out")
    with writing_to(out, "--out"):
        out.mkdir(parents=True, exist_ok=True)
        for name, text in pages.items():
            (out / name).write_bytes(text.encode())
    say(f"Wrote {', '.join(pages)} to {out}.")
