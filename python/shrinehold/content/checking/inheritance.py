"""Settles `extends` and `patch`: what a definition inherits, and in what order."""

from collections.abc import Iterator
from functools import partial

from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.merging import Merger
from shrinehold.content.checking.register import Register
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import quoted
from shrinehold.content.form.schema import INHERITANCE
from shrinehold.content.reading.nodes import Mapping, Scalar, Sequence, is_null

MAX_CYCLE_SHOWN = 12

Links = list[tuple[KeyPath, Entry]]


def flatten(parents: list[Entry], layers: list[Layer], register: Register) -> Mapping:
    """One definition with all that it inherits, and its patches."""
    own, *patches = layers
    parts: list[tuple[Mapping, Layer | None]] = [(_without(parent.merged, "id"), None) for parent in parents]
    parts.append((_without(own.node, *INHERITANCE), own))
    parts += [(_without(patch.node, "id", *INHERITANCE), patch) for patch in patches]
    merged, merger = parts[0][0], Merger()
    if not parents and not own.node.values.keys().isdisjoint(("extends", "patch")):
        # What it builds on was not found, which is no reason to refuse its `add` and `remove` too.
        merged = merger.merge(Mapping(1, 1, {}, {}), merged, register.shapes[own.kind])
        merger.problems.clear()
    for part, layer in parts[1:]:
        merged = merger.merge(merged, part, register.shapes[own.kind])
        while merger.problems:
            problem = merger.problems.pop()
            if layer:
                register.report(layer, problem)
    return merged


def parents_first(register: Register) -> Iterator[Entry]:
    """Gives each definition its parents, and comes to it after all that it extends. A chain may be any length."""
    done: set[Entry] = set()
    for first in [*register.entries.values(), *register.strays]:
        trail: dict[Entry, Links] = {} if first in done else {first: _links(first, register)}
        while trail:
            entry = next(reversed(trail))
            links = trail[entry]
            if not links:
                del trail[entry]
                entry.orphan |= any(parent.orphan for parent in entry.parents)
                entry.merge = partial(flatten, entry.parents, entry.layers, register)
                done.add(entry)
                yield entry
                continue
            path, parent = links[-1]
            if parent in done:
                entry.parents.append(parent)
                links.pop()
            elif parent in trail:
                register.report(entry.layers[0], _cycle(path, list(trail), parent))
                entry.orphan = True
                links.pop()
            else:
                trail[parent] = _links(parent, register)


def _links(entry: Entry, register: Register) -> Links:
    """The parents that it names, last first."""
    layer = entry.layers[0]
    named = layer.source.values.get("extends") if isinstance(layer.source, Mapping) else None
    if named is None or "patch" in layer.node.values:
        return []
    links: Links = []
    items = named.items if isinstance(named, Sequence) and named.items else [named]
    for index, item in enumerate(items):
        path: KeyPath = ("extends",) if item is named else ("extends", index)
        if isinstance(item, Scalar) and not is_null(item):
            parent, problem = register.find(item.text, entry.kind, path, layer.mod)
        else:
            hint = "Write `extends: ID` or `extends: [ID, ID]`."
            parent, problem = None, Problem(path, "`extends` must be an id or a list of ids", hint, code="bad-value")
        if problem:
            register.report(layer, problem)
        if parent:
            links.append((path, parent))
        else:
            entry.orphan = True
    return links[::-1]


def _cycle(path: KeyPath, trail: list[Entry], parent: Entry) -> Problem:
    names = [quoted(each.id) for each in [trail[-1], *trail[trail.index(parent) :]]]
    if len(names) > MAX_CYCLE_SHOWN:
        names[MAX_CYCLE_SHOWN - 2 : -2] = [f"{len(names) - MAX_CYCLE_SHOWN} more"]
    hint = "Remove one `extends`. To change a definition of another mod, write `patch`."
    return Problem(path, f"`extends` goes in a circle: {' -> '.join(names)}", hint, code="cycle")


def _without(node: Mapping, *names: str) -> Mapping:
    if node.values.keys().isdisjoint(names):
        return node
    keys, values = dict(node.keys), dict(node.values)
    for name in node.values.keys() & names:
        del keys[name], values[name]
    return Mapping(node.line, node.column, keys, values)
