"""The options that set a game up, which `play` and `sim` share. They are made from the fields of each mode's setup."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click
from msgspec import inspect

from shrinehold.core.mode import MODE_NAMES, setup_of
from shrinehold.core.setup import HUMAN
from shrinehold.modes import BOTS

F = TypeVar("F", bound=Callable[..., object])


class _Flag(NamedTuple):
    type: inspect.Type
    names: tuple[str, ...]
    default: object
    helps: dict[str, list[str]]  # Each text, with the modes that it is for.


def setup_options(command: F) -> F:
    """Adds the options. Take them as `**choices`, and pass them to `chosen`."""
    help = "Who takes the other seat: greedy. A siege has none."
    options = [click.option("--opponent", type=click.Choice([*BOTS, HUMAN]), help=help)]
    options += [_option(name, flag) for name, flag in _flags().items()]
    for option in reversed(options):
        command = option(command)
    return command


def chosen(choices: dict[str, Any]) -> dict[str, Any]:
    """Those that were typed, and differ from the default."""
    defaults = {"opponent": "greedy"} | {name: flag.default for name, flag in _flags().items()}
    return {name: value for name, value in choices.items() if value is not None and value != defaults[name]}


def warn_of_idle_flags(mode: str, choices: dict[str, Any]) -> None:
    """Or else an author would take a game without the card for a game with it."""
    for name in choices:
        modes = [each for each in MODE_NAMES if name in setup_of(each).__struct_fields__]
        if mode not in modes:
            click.echo(
                f"warning: {_spelt(name)} does nothing in a {mode}; it is for a {' or a '.join(modes)}", err=True
            )


@functools.cache
def _flags() -> dict[str, _Flag]:
    found: dict[str, _Flag] = {}
    for name in MODE_NAMES:
        declared = inspect.type_info(setup_of(name))
        assert isinstance(declared, inspect.StructType)
        for field in declared.fields:
            if isinstance(about := field.type, inspect.Metadata) and about.extra and about.extra_json_schema:
                flag = found.setdefault(field.name, _Flag(about.type, about.extra["flag"], field.default, {}))
                flag.helps.setdefault(about.extra_json_schema["description"], []).append(name)
    return found


def _option(name: str, flag: _Flag) -> Callable[[F], F]:
    help = " ".join(
        text if len(modes) == len(MODE_NAMES) else f"{', '.join(modes).capitalize()}: {text}"
        for text, modes in flag.helps.items()
    )
    option = functools.partial(click.option, _spelt(name), help=help)
    if flag.names:
        return option(type=click.Choice(flag.names), callback=lambda _, __, typed: typed and flag.names.index(typed))
    match flag.type.types[0] if isinstance(flag.type, inspect.UnionType) else flag.type:
        case inspect.BoolType():
            return option(is_flag=True)
        case inspect.IntType(ge=least, le=most):
            return option(type=int if least is None else click.IntRange(least, most), metavar="N")
        case inspect.LiteralType(values=values):
            return option(type=click.Choice(values))
        case other:
            return option(multiple=isinstance(other, inspect.VarTupleType), metavar="ID")


def _spelt(name: str) -> str:
    return f"--{name.replace('_', '-')}"
