"""Finds where one mod's patch undoes another's, although neither mod requires the other."""

from collections.abc import Iterator
from itertools import combinations, groupby, product
from typing import NamedTuple

from shrinehold.content.checking.blame import place
from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.merging import ADD, EDITS, listed_under, matches
from shrinehold.content.checking.mod import Mod
from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import Diagnostic, quoted
from shrinehold.content.reading.nodes import Mapping, Node, Scalar, Sequence, follow, is_empty


class Overwrite(NamedTuple):
    loser: Mod
    # The words in the list that was replaced. An id among them may now be listed nowhere, and is not to blame.
    dropped: set[str]
    warning: Diagnostic


def overwrites(entry: Entry) -> Iterator[Overwrite]:
    by_mod = [list(layers) for _, layers in groupby(entry.layers[1:], key=lambda layer: layer.mod)]
    for firsts, seconds in combinations(by_mod, 2):
        pair = {firsts[0].mod, seconds[0].mod}
        if pair <= seconds[0].mod.sees:
            continue
        # A mod that requires both has the last word, and so has settled it.
        settlers = [each.node for layers in by_mod if pair <= layers[0].mod.sees for each in layers]
        for earlier, later in product(firsts, seconds):
            for lost, winning in _removal(earlier, later) if entry.removed else _clashes(earlier.node, later.node, ()):
                if not any(follow(node, winning)[2] == len(winning) for node in settlers):
                    yield _overwrite(entry, earlier, lost, later, winning)


def _clashes(old: Node, new: Node, path: KeyPath) -> Iterator[tuple[KeyPath, KeyPath]]:
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        if not _edits(new):
            for key in new.values:
                if key in old.values:
                    yield from _clashes(old.values[key], new.values[key], (*path, key))
    elif not (is_empty(old) or is_empty(new) or _edits(new) or matches(old, new)):
        yield path, path


def _removal(earlier: Layer, later: Layer) -> Iterator[tuple[KeyPath, KeyPath]]:
    if earlier.says("remove") != later.says("remove"):
        yield ("patch",), ("remove",) if later.says("remove") else ("patch",)


def _edits(node: Node) -> bool:
    return isinstance(node, Mapping) and node.values.keys() <= set(EDITS)


def _overwrite(entry: Entry, earlier: Layer, lost: KeyPath, later: Layer, winning: KeyPath) -> Overwrite:
    key, old, _ = follow(earlier.node, lost)
    mine, other, id = quoted(later.mod.id), f"{quoted(earlier.mod.id)} ({earlier.file}:{key.line})", quoted(entry.id)
    hint = f"If that is meant, add {quoted(earlier.mod.id)} to `requires`. If not, add it to `conflicts`."
    entries = old.items if isinstance(old, Sequence) else listed_under(old, ADD) if isinstance(old, Mapping) else []
    if not entry.removed:
        name = quoted(".".join(map(str, winning)))
        message = f"the mod {mine} overwrites {name} of {id}, which is also changed by the mod {other}"
        if entries:
            hint = f"Write `{winning[-1]}: {{add: [...], remove: [...]}}` in place of the whole list, and both apply."
    elif later.says("remove"):
        message = f"the mod {mine} removes {id}, which is changed by the mod {other}"
    else:
        message = f"the mod {mine} changes {id}, which is removed by the mod {other}"
    problem = Problem(winning, message, hint, "warning", "overwritten", on_key=True)
    dropped = {each.text for each in entries if isinstance(each, Scalar)}
    return Overwrite(earlier.mod, dropped, place(later.file, later.node, problem))
