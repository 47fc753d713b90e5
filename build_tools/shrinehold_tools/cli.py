"""The command line. Exit status: 0 fine; 1 the content, example or replay is wrong; 2 the call is wrong."""

import atexit
import difflib
import gc
import importlib
import pkgutil
from typing import Any

import click

from shrinehold.core import system
from shrinehold_tools import commands


class Commands(click.Group):
    """Imports a command only when it is called, so that `check` does not wait for what `play` needs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.rstrip("_") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in pkgutil.iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:
                command: click.Command = importlib.import_module(f"{commands.__name__}.{module.name}").command
                return command
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and (near := difflib.get_close_matches(args[0], names, n=1)):
            ctx.fail(f"No such command {args[0]!r}. Did you mean {near[0]!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            # `check` and `try` take a mod's folder as it stands, so an author expects the others to.
            takes_mods = error.ctx and any(each.name == "mods" for each in error.ctx.command.params)
            if takes_mods and error.message.startswith("Got unexpected extra argument"):
                raise click.UsageError(f"{error.message}. A mod's folder goes after --mod.", error.ctx) from None
            raise


class KeepsArguments(click.Command):
    """A command that passes its arguments on as they were typed. They are in `context.meta["arguments"]`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["arguments"] = list(args)
        return super().parse_args(ctx, args)


@click.group(cls=Commands, name="shrinehold", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="shrinehold")
def shrinehold() -> None:
    """Play Shrinehold, and check, build and test its content."""


def main() -> None:
    gc.set_threshold(50_000)  # Importing makes many objects and no garbage.
    atexit.register(gc.freeze)  # Or else Python's exit would search all the content for garbage, twice.
    system.write_utf8()
    shrinehold(prog_name="shrinehold")
