"""The command line. Exit status: 0 fine; 1 the content, example or replay is wrong; 2 the call is wrong."""

import atexit
import gc
import importlib
import pkgutil

import click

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
    atexit.register(gc.freeze)  # Or else Python's exit would search all the content for garbage, twice.
    shrinehold(prog_name="shrinehold")
