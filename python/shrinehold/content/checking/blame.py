"""Which of an author's lines a problem belongs to."""

from dataclasses import replace

from shrinehold.content.checking.entry import Entry
from shrinehold.content.checking.merging import retrace
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.form.faults import MISSING_KEY, UNKNOWN_KEY
from shrinehold.content.reading.nodes import Mapping, Node, Placed, Scalar, at, follow


def place(file: str, node: Node, problem: Problem) -> Diagnostic:
    """At the wrong value if it is a word or a number, and otherwise at its key."""
    key, value, taken = follow(node, problem.path)
    spot: Placed = key
    on_key = problem.on_key or problem.code == UNKNOWN_KEY
    if isinstance(value, Scalar) and value.text and taken == len(problem.path) and not on_key:
        spot = value
    return at(file, spot, problem.code, problem.message, problem.hint, problem.severity)


def blame(entry: Entry, problem: Problem) -> Diagnostic | None:
    """Places a problem of a merged definition. Gives nothing if an ancestor has already answered for it."""
    path = problem.path
    inherited = any((retrace(entry.merged, path, each.merged), problem.code) in each.faults for each in entry.parents)
    entry.faults.add((path, problem.code))

    for layer in reversed(entry.layers):
        if (there := entry.path_in(layer.node, path)) is not None and (path or layer is entry.layers[0]):
            value = follow(layer.node, there)[1]
            if problem.code == MISSING_KEY and isinstance(value, Scalar) and value.text:
                problem = replace(problem, message=f"{quoted(path[-1])} is required, so `null` cannot remove it")
            shared = inherited and isinstance(value, Mapping) and problem.code != UNKNOWN_KEY
            return None if shared else place(layer.file, layer.node, replace(problem, path=there))
    if inherited:
        return None
    if source := _source(entry, problem):
        # The value was right where it was written, and is wrong only beside what this definition changes.
        message = f"{problem.message} (inherited from {source})"
        hint = (
            f"Write {quoted(f'{path[-1]}: null')} here to remove it." if problem.code == UNKNOWN_KEY else problem.hint
        )
        layer = entry.layers[-1] if "patch" in entry.layers[0].node.values else entry.layers[0]
        key = "patch" if "patch" in layer.node.values else "extends"
        return place(layer.file, layer.node, replace(problem, path=(key,), message=message, hint=hint))
    paths = [(layer, retrace(entry.merged, path, layer.node)) for layer in entry.layers]
    layer, there = max(paths, key=lambda each: follow(each[0].node, each[1])[2])
    return place(layer.file, layer.node, replace(problem, path=there))


def _source(entry: Entry, problem: Problem) -> str | None:
    if follow(entry.merged, problem.path)[2] < len(problem.path):
        return None
    if found := entry.writer_of(problem.path):
        ancestor, layer = found
        key = follow(layer.node, retrace(entry.merged, problem.path, layer.node))[0]
        return f"{quoted(ancestor.id)}, {layer.file}:{key.line}"
    return None
