"""What mods and scripts may rely on, a line for each thing. Run as a module, it adds today's lines to the record."""

import importlib
import inspect
from functools import reduce
from operator import or_
from pathlib import Path

import click
import msgspec.inspect

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.kinds import KINDS
from shrinehold_tools.cli import shrinehold
from shrinehold_tools.examples import RULES
from shrinehold_tools.loading import load

RECORD = Path(__file__).parent / "samples" / "released.txt"
MODULES = [
    "godot._declarations:export,exposed,signal",
    "shrinehold.art",
    "shrinehold.campaign.game",
    "shrinehold.content.bundle",
    "shrinehold.content.library",
    "shrinehold.core",
    "shrinehold.core.language",
    "shrinehold.modes",
    "shrinehold_tools.loading:load",
    *(f"shrinehold.{mode}.{part}" for mode in ("siege", "duel", "battle") for part in ("game", "actions", "view")),
    *(f"shrinehold.kingdom.{part}" for part in ("actions", "view")),
]


def surface():
    parts = {**KINDS, "mod.yaml": Manifest, "examples": reduce(or_, RULES)}
    return {
        *commands(),
        *(f"id {definition.id}" for definition in load()),
        *(f"key {name} {key}" for name, kind in parts.items() for key in keys("", msgspec.inspect.type_info(kind))),
        *(line for module in MODULES for line in names(*module.split(":"))),
    }


def commands():
    context = click.Context(shrinehold)
    for name in shrinehold.list_commands(context):
        yield f"command {name}"
        for option in shrinehold.get_command(context, name).params:
            yield from (f"command {name} {flag}" for flag in option.opts + option.secondary_opts if flag[0] == "-")


def keys(path, kind, within=()):
    """A key is named with the one that holds it. A part that holds its own kind is followed once."""
    match kind:
        case msgspec.inspect.StructType() if kind.cls not in within:
            holder = path.rpartition(".")[2] + (f"({kind.tag})" if kind.tag else "")
            for field in kind.fields:
                yield f"{holder}.{field.encode_name}"
                yield from keys(f"{holder}.{field.encode_name}", field.type, (*within, kind.cls))
        case msgspec.inspect.LiteralType():
            yield from (f"{path} = {value}" for value in kind.values)
        case msgspec.inspect.UnionType():
            for each in kind.types:
                yield from keys(path, each, within)
        case _:
            for inner in ("type", "item_type", "key_type", "value_type"):
                if hasattr(kind, inner):
                    yield from keys(path, getattr(kind, inner), within)


def names(module_name, only=""):
    module = importlib.import_module(module_name)
    own = [name for name, each in vars(module).items() if getattr(each, "__module__", None) == module_name]
    for name in only.split(",") if only else getattr(module, "__all__", own):
        if name[0] != "_":
            yield from members(f"python {module_name}.{name}", getattr(module, name))


def members(path, thing):
    """An argument that may be passed by position is listed with its place."""
    yield path
    if inspect.isfunction(thing) or (inspect.isclass(thing) and not issubclass(thing, Exception)):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            if each.name != "self":
                yield f"{path}({'*' if each.kind is each.KEYWORD_ONLY else place}: {each.name})"
    if inspect.isclass(thing):
        for name in vars(thing):
            if name[0] != "_" and name not in getattr(thing, "__struct_fields__", ()):
                yield from members(f"{path}.{name}", getattr(thing, name))


def recorded():
    return set(RECORD.read_text().splitlines())


if __name__ == "__main__":
    RECORD.touch()
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | surface())))
