"""Which of an author's lines a problem belongs to."""

from dataclasses import replace

from shrinehold.content.checking.entry import Entry
from shrinehold.content.definition import Problem
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.reading.nodes import Mapping, Node, Placed, Scalar, at, follow

ABOUT_THE_KEY = ("unknown-key", "empty-value")


def place(file: str, node: Node, problem: Problem) -> Diagnostic:
    """At the wrong value if it is a word or a number, and otherwise at its key."""
    key, value, taken = follow(node, problem.path)
    spot: Placed = key
    if isinstance(value, Scalar) and value.text and taken == len(problem.path) and problem.code not in ABOUT_THE_KEY:
        spot = value
    return at(file, spot, problem.code, problem.message, problem.hint, problem.severity)


def blame(entry: Entry, problem: Problem) -> Diagnostic | None:
    """Places a problem of a merged definition. Gives nothing if an ancestor has already answered for it."""
    path = problem.path
    inherited = any((path, problem.code) in parent.faults for parent in entry.parents)
    entry.faults.add((path, problem.code))

    reach = [(follow(layer.node, path), layer) for layer in reversed(entry.layers)]
    for (_, value, taken), layer in reach:
        if taken == len(path) and (path or layer is entry.layers[0]):
            return None if inherited and isinstance(value, Mapping) else place(layer.file, layer.node, problem)
    if inherited:
        return None
    if source := _source(entry, problem):
        # The value was right where it was written, and is wrong only beside what this definition changes.
        message = f"{problem.message} (inherited from {source})"
        hint = f"{problem.hint} Set `{path[-1]}` in this definition, or remove it with `null`."
        layer = entry.layers[0]
        return place(layer.file, layer.node, replace(problem, path=("extends",), message=message, hint=hint))
    _, layer = max(reversed(reach), key=lambda each: each[0][2])
    return place(layer.file, layer.node, problem)


def _source(entry: Entry, problem: Problem) -> str | None:
    if follow(entry.merged, problem.path)[2] < len(problem.path):
        return None
    if found := entry.writer_of(problem.path):
        ancestor, layer = found
        return f"{quoted(ancestor.id)}, {layer.file}:{follow(layer.node, problem.path)[0].line}"
    return None
