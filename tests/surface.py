"""What mods and scripts may rely on. Run as a module, it adds today's commands, ids and keys to the record."""

from collections import defaultdict
from functools import reduce
from itertools import product
from operator import or_
from pathlib import Path
from pkgutil import resolve_name

import click

from shrinehold import __version__
from shrinehold.battle.definitions.skills import STYLES
from shrinehold.content.bundle import kind_of
from shrinehold.content.checking.clashes import RELEASES
from shrinehold.content.checking.mod import Manifest
from shrinehold.content.form.shapes import Record, Text, Words, inner, shape_of
from shrinehold.content.kinds import KINDS
from shrinehold.core import places
from shrinehold.core.mode import all_modes
from shrinehold_tools.cli import shrinehold
from shrinehold_tools.loading import load

RECORD = Path(__file__).parent / "samples" / "released.txt"
IDS = places.content() / RELEASES

# The Python that a release's docs have shown. `_` is an argument passed by position, and `name=` one passed by name.
SHOWN = {
    "godot._declarations": "exposed(_); exposed(tool=); exposed(name=, icon=); signal()",
    "godot._conversion": "to_python(_)",
    "godot._workers:Worker": "submit(_, _, seed=)",
    "shrinehold_tools.testing": "in_godot(_); until(_, _)",
    "godot._exports": "export(_, default=); export(_, _, range=, group=)",
    "shrinehold_tools.loading": "load(); load(_)",
    "shrinehold.core": "Setup(mode=, seed=); Refused",
    "shrinehold.modes": "start_match(_, _)",
    "shrinehold.core:Match": "finished; bot_to_move; step(_, _); apply(_, _); result(_)",
    "shrinehold.core:Game": "legal(_); apply(_, _); advance(_, _); view(_); save(_)",
    "shrinehold.content.bundle": "unpack(_)",
    "shrinehold.core.language": "tr(_, unit=); trn(_, _, _); later(_)",
    "shrinehold.art": "Studio(_); Look(drawing=, armour=, body=, side=, facing=); Layer(_, _); land",
    "shrinehold.art:Studio": "picture(_, _, side=); read(_, _); figure(_, _); window(_, _); portrait(_, _); "
    "piece(_, _); hearts(_, _)",
}


def surface():
    rules = [rule for mode in all_modes().values() for rule in resolve_name(mode.examples)]
    parts, content = {**KINDS, "mod.yaml": Manifest, "examples": reduce(or_, rules)}, load()
    return {
        *commands(),
        *(f"key {name} {key}" for name, kind in parts.items() for key in keys(shape_of(kind), content)),
        # Either a style or an element, which no one shape says. The omen's own check knows them.
        *(f"key horoscopes omens.skills = {word}" for word in (*STYLES, *content.of(KINDS["battle_elements"]))),
        *(f"key tutorials {key}" for key in tutorial_keys(content)),
    }


def commands():
    context = click.Context(shrinehold)
    for name in shrinehold.list_commands(context):
        yield f"command {name}"
        for option in shrinehold.get_command(context, name).params:
            yield from (f"command {name} {flag}" for flag in option.opts + option.secondary_opts if flag[0] == "-")


def keys(top, content):
    """A key is named with the one that holds it. A word of a kind with a namespace, such as a tile, is a value."""
    found = [("", top)]
    seen = set(found)
    for path, shape in found:
        held = [(path, each) for each in inner(shape)]
        if isinstance(shape, Record):
            config = shape.declaration.__struct_config__
            holder = path.rpartition(".")[2] + (f"({config.tag})" if config.tag else "")
            held = [(f"{holder}.{key}", each.shape) for key, each in shape.fields.items() if key != config.tag_field]
            yield from (key for key, _ in held)
        elif isinstance(shape, Words):
            yield from (f"{path} = {word}" for word in shape.words)
        elif isinstance(shape, Text) and shape.refers_to:
            yield from (f"{path} = {each.id}" for each in content if each.namespace == shape.refers_to)
        found += (new := [each for each in held if each not in seen])
        seen.update(new)


def tutorial_keys(content):
    """`tutorials` is another name for `scenarios`, whose `mode` says which form each has."""
    forms = shape_of(KINDS["scenarios"]).forms
    yield from (".mode", *(f".mode = {mode}" for mode in forms))
    yield from set.union(
        *({key.removeprefix(f"({mode})") for key in keys(form, content)} for mode, form in forms.items())
    )


def ids():
    return {f"{kind_of(each)} {each.id}" for each in load()}


def recorded():
    """A line stands for every choice among its words' alternatives, which `|` sets apart."""
    lines = ([word.split("|") for word in line.split(" ")] for line in RECORD.read_text().splitlines())
    return {" ".join(words) for line in lines for words in product(*line)}


def folded(lines):
    """Lines that differ in one word become one. Most keys take the same words in many kinds."""
    rows = [tuple(line.split(" ")) for line in lines]
    for place in (4, 1, 2):  # As in `key KIND KEY = VALUE`.
        words = defaultdict(list)
        for row in (row for row in rows if len(row) > place):
            words[row[:place], row[place + 1 :]].append(row[place])
        rows = [row for row in rows if len(row) <= place]
        rows += [(*head, "|".join(sorted(each)), *tail) for (head, tail), each in words.items()]
    return sorted(map(" ".join, rows))


if __name__ == "__main__":
    RECORD.touch()
    RECORD.write_text("".join(f"{line}\n" for line in folded(recorded() | surface())))
    (IDS / f"{__version__}.txt").write_text("".join(f"{line}\n" for line in sorted(ids())))
