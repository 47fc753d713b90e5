from pathlib import Path

import click

from shrinehold.core import places
from shrinehold_tools.addon.install import install
from shrinehold_tools.cli import KeepsArguments
from shrinehold_tools.starting import become_engine, ready_engine, ready_game


@click.command("godot", cls=KeepsArguments, context_settings={"ignore_unknown_options": True, "help_option_names": []})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@click.pass_context
def command(context: click.Context, arguments: tuple[str, ...]) -> None:
    """Run the engine with these arguments, ready for Python scripts.

    The project is the one that --path names, or else the one in this folder, or else the game.
    """
    given: list[str] = context.meta["arguments"]
    engine = ready_engine()
    named = _named_project(given[: given.index("--")] if "--" in given else given)
    if named is None and Path("project.godot").is_file():
        named = Path.cwd()
    if named is None:
        given = ["--path", str(ready_game(engine)), *given]
    elif named.resolve() == places.project().resolve():
        ready_game(engine)
    elif (named / "project.godot").is_file():
        install(named, engine)
    become_engine(engine, given)


def _named_project(arguments: list[str]) -> Path | None:
    if "--path" in arguments[:-1]:
        return Path(arguments[arguments.index("--path") + 1])
    return next((Path(argument).parent for argument in arguments if argument.endswith("project.godot")), None)
