"""One mapping laid over another: mappings merge key by key, lists replace or are edited, and `null` removes."""

from dataclasses import dataclass, field
from typing import Any

from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.content.form.faults import UNKNOWN_KEY, left_empty
from shrinehold.content.form.remedies import name_of
from shrinehold.content.form.shapes import Choice, Either, Many, Record, Shape, Table, forms_of
from shrinehold.content.form.values import narrow, shape_at, to_number
from shrinehold.content.reading.nodes import Mapping, Node, Placed, Scalar, Sequence, is_empty, is_null

ADD, REMOVE = EDITS = ("add", "remove")


@dataclass(slots=True)
class Merger:
    """Merges the layers of one definition. The paths of its `problems` lead into the layer on top."""

    problems: list[Problem] = field(default_factory=list)
    # So that two mods may both remove one entry.
    _removed: dict[KeyPath, list[Node]] = field(default_factory=dict)

    def merge(self, base: Mapping, over: Mapping, shape: Shape | None, path: KeyPath = ()) -> Mapping:
        keys, values = base.keys | over.keys, dict(base.values)
        for key, value in over.values.items():
            old = values.get(key)
            if type(value) is Mapping:
                outer = _sort_of(shape, base, over)
                inner = outer and shape_under(outer, key)
                if is_edit(value, inner):
                    values[key] = self._edit(_entries(old, outer, key, value), value, (*path, key))
                elif type(old) is Mapping:
                    values[key] = self.merge(old, value, inner, (*path, key))
                else:
                    values[key] = self.merge(Mapping(1, 1, {}, {}), value, inner, (*path, key)) if inner else value
            elif old is None or not is_null(value):
                values[key] = value
            elif is_empty(value):
                keys[key] = base.keys[key]
                self.problems.append(left_empty((*path, key)))
            else:
                del keys[key], values[key]
        for key in _of_the_old_sort(shape, base, over):
            del keys[key], values[key]
        return Mapping(over.line, over.column, keys, values)

    def _edit(self, entries: list[Node], edit: Mapping, path: KeyPath) -> Sequence:
        for key, value in edit.values.items():
            if key not in EDITS:
                message = f"unknown key {quoted(key)} in {name_of(path)}{did_you_mean(key, EDITS)}"
                hint = "Write a list to replace the inherited one, or `add` and `remove` to change it."
                self.problems.append(Problem((*path, key), message, hint, code=UNKNOWN_KEY))
            elif is_empty(value):
                self.problems.append(left_empty((*path, key)))
        removed = self._removed.setdefault(path, [])
        for index, unwanted in enumerate(listed_under(edit, REMOVE)):
            found = next((n for n, entry in enumerate(entries) if matches(unwanted, entry)), None)
            if found is not None:
                removed.append(entries.pop(found))
            elif not any(matches(unwanted, entry) for entry in removed):
                self.problems.append(_not_there(unwanted, entries, path, index))
        return Sequence(edit.line, edit.column, entries + listed_under(edit, ADD))


def is_edit(node: Mapping, shape: Shape | None) -> bool:
    """Whether this mapping stands where a list belongs, and so says what to `add` to it and `remove` from it."""
    options = shape.options if type(shape) is Either else (shape,)
    if not node.values or not any(type(each) is Many for each in options):
        return False
    if any(isinstance(each, Record | Choice | Table) for each in options):
        return node.values.keys() <= set(EDITS)
    return any(key in EDITS or did_you_mean(key, EDITS) for key in node.values)


def listed_under(edit: Mapping, key: str) -> list[Node]:
    node = edit.values.get(key)
    return [] if node is None or is_null(node) else node.items if type(node) is Sequence else [node]


def matches(pattern: Node, node: Node) -> bool:
    """A mapping matches any that has all its keys, so `{do: slow}` names an effect without its numbers."""
    if type(pattern) is Scalar and type(node) is Scalar:
        number = to_number(pattern.text)
        return pattern.text == node.text or (number is not None and number == to_number(node.text))
    if type(pattern) is Sequence and type(node) is Sequence:
        return len(pattern.items) == len(node.items) and all(map(matches, pattern.items, node.items))
    if type(pattern) is Mapping and type(node) is Mapping:
        return all(key in node.values and matches(each, node.values[key]) for key, each in pattern.values.items())
    return False


def retrace(merged: Node, path: KeyPath, source: Node) -> KeyPath:
    """The path in `source` to what `merged` has at `path`. An edit moves a list's entries, and copies none."""
    for depth, step in enumerate(path):
        if merged is source:
            break
        if type(merged) is Sequence and type(step) is int and step < len(merged.items):
            entry, before, after = merged.items[step], path[:depth], path[depth + 1 :]
            if type(source) is Mapping and entry is not source and ADD in source.values:
                before, source = (*before, ADD), source.values[ADD]
            if entry is source:
                return (*before, *after)
            entries = source.items if type(source) is Sequence else []
            return (*before, next((n for n, each in enumerate(entries) if each is entry), -1), *after)
        if not (type(merged) is Mapping and type(source) is Mapping and step in merged.values.keys() & source.values):
            break
        merged, source = merged.values[str(step)], source.values[str(step)]
    return path


def _sort_of(shape: Shape | None, base: Mapping, over: Mapping) -> Shape | None:
    return shape and narrow(narrow(shape, over), base)


def _of_the_old_sort(shape: Shape | None, base: Mapping, over: Mapping) -> set[str]:
    """Where `over` changes the `type` or the `do`: the inherited keys that mean nothing to the new one."""
    old, new = (shape and narrow(shape, each) for each in (base, over))
    if old is new or type(old) is not Record or type(new) is not Record:
        return set()
    return (base.values.keys() & old.fields) - new.fields.keys() - over.values.keys()


def shape_under(shape: Shape, key: str) -> Shape | None:
    if type(shape) is Choice:  # A template may leave its sort to its children.
        return next(filter(None, (shape_at(form, key) for form in forms_of(shape))), None)
    return shape_at(shape, key)


def _entries(old: Node | None, outer: Shape | None, key: str, place: Placed) -> list[Node]:
    """What an edit starts from: the inherited list or its one entry, or else the key's default."""
    if old is None or is_null(old):
        default = outer.fields[key].default if type(outer) is Record else None
        if default is None:
            return []
        old = _as_node(default, place)
    return list(old.items) if type(old) is Sequence else [old]


def _as_node(data: Any, place: Placed) -> Node:
    line, column = place.line, place.column
    if isinstance(data, dict):
        keys = {key: Scalar(line, column, key) for key in data}
        return Mapping(line, column, keys, {key: _as_node(value, place) for key, value in data.items()})
    if isinstance(data, list | tuple):
        return Sequence(line, column, [_as_node(each, place) for each in data])
    return Scalar(line, column, "null" if data is None else str(data), plain=not isinstance(data, str))


def _not_there(unwanted: Node, entries: list[Node], path: KeyPath, index: int) -> Problem:
    message = f"no entry of {name_of(path)} matches this one, so nothing is removed"
    if isinstance(unwanted, Scalar):
        meant = did_you_mean(unwanted.text, [each.text for each in entries if isinstance(each, Scalar)])
        message = f"{quoted(unwanted.text)} is not in {name_of(path)}, so nothing is removed{meant}"
    hint = "`shrinehold show ID` prints the list as it is."
    return Problem((*path, REMOVE, index), message, hint, "warning", "not-in-list")
