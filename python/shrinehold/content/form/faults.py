"""Validates against the schema, and says in an author's words what each refusal means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from shrinehold.content.definition import KeyPath, Problem
from shrinehold.content.diagnostics import listed, nearest, quoted
from shrinehold.content.form.allowed import allowed
from shrinehold.content.form.remedies import bad_value, name_of
from shrinehold.content.form.schema import INHERITANCE
from shrinehold.content.form.shapes import Choice, Record, Shape, Table, Text, Words, is_definition
from shrinehold.content.form.validators import Steps, validator
from shrinehold.content.form.values import Noticed, narrow, settle, shape_at
from shrinehold.content.reading.nodes import Mapping, Node, Scalar, Sequence, is_null

UNKNOWN_KEY = "unknown-key"
MISSING_KEY = "missing-key"
MOST_PROBLEMS = 200  # In one definition.

References = list[tuple[KeyPath, str, str]]  # Each with its kind and its id.


@dataclass(slots=True)
class Reading:
    data: Any
    problems: list[Problem]
    references: References
    valid: bool


def read_form(node: Node, shape: Shape, *, definition: bool = False, explain: bool = True) -> Reading:
    """The node as plain data, and whatever is wrong with its form. Without `explain`, only whether anything is."""
    noticed = Noticed()
    data = settle(node, shape, (), noticed)
    judge = validator(shape, definition)
    if not explain:
        return Reading(data, [], noticed.references, judge.accepts(data))
    problems = [_cut_by_comment(path, scalar) for path, scalar in noticed.cut_by_comment]
    references = noticed.references
    guessed: References = []
    if refusals := judge.refusals(data, MOST_PROBLEMS):
        refused = dict.fromkeys(_true_path(node, steps) for steps in refusals)
        problems += dict.fromkeys(
            islice((each for path in refused for each in _explain(node, shape, path, guessed)), MOST_PROBLEMS)
        )
        references = [each for each in references if each[0] not in refused]
        references = list(dict.fromkeys([*references, *guessed]))
    if noticed.left_empty:
        reported = {problem.path for problem in problems}
        problems += [left_empty(path) for path in noticed.left_empty if path not in reported]
    return Reading(data, problems, references, valid=not refusals)


def _true_path(node: Node, steps: Steps) -> KeyPath:
    """jsonschema-rs gives a key that looks like a number as a number."""
    path: list[str | int] = []
    for step in steps:
        if isinstance(node, Mapping) and str(step) in node.values:
            path.append(str(step))
            node = node.values[str(step)]
        elif isinstance(node, Sequence) and isinstance(step, int):
            path.append(step)
            node = node.items[step]
    return tuple(path)


def _explain(node: Node, shape: Shape, path: KeyPath, guessed: References) -> Iterator[Problem]:
    shape = narrow(shape, node)
    about = ""
    for depth, step in enumerate(path):
        inner = shape_at(shape, step)
        if inner is None or isinstance(shape, Choice):
            path = path[:depth]
            break
        if isinstance(shape, Record):
            about = shape.fields[str(step)].description
        node = node.items[int(step)] if isinstance(node, Sequence) else node.values[str(step)]  # type: ignore[union-attr]
        shape = narrow(inner, node)
    if isinstance(node, Mapping) and isinstance(shape, Choice):
        yield from _undecided(node, shape, path, guessed)
        return
    if isinstance(node, Mapping) and isinstance(shape, Record | Table):
        problems = list(_keys(node, shape, path))
        if problems or not isinstance(shape, Table):
            yield from problems
            return
    yield bad_value(node, shape, path, about)


def _undecided(node: Mapping, choice: Choice, path: KeyPath, guessed: References) -> Iterator[Problem]:
    """With no valid `type` or `do`, the other keys are checked as the sort that was most likely meant."""
    yield from _keys(node, choice, path)
    tag = node.values.get(choice.key)
    if tag is not None and not is_null(tag):
        yield bad_value(tag, Words(tuple(choice.forms)), (*path, choice.key), "")
    meant = nearest(tag.text, choice.forms) if isinstance(tag, Scalar) else None
    name = meant or max(choice.forms, key=lambda each: len(choice.forms[each].fields.keys() & node.values))
    word = Scalar(node.line, node.column, name)
    guess = Mapping(node.line, node.column, {**node.keys, choice.key: word}, {**node.values, choice.key: word})
    reading = read_form(guess, choice.forms[name])
    guessed += [(path + steps, kind, id) for steps, kind, id in reading.references] if meant else []
    for problem in reading.problems:
        # Keys that no sort has were reported above, and what a guessed sort lacks is no evidence.
        if problem.code != MISSING_KEY and (problem.code != UNKNOWN_KEY or len(problem.path) > 1):
            yield replace(problem, path=path + problem.path)


def _keys(node: Mapping, shape: Record | Choice | Table, path: KeyPath) -> Iterator[Problem]:
    known, required = _vocabulary(shape)
    if isinstance(shape, Record | Choice) and is_definition(shape):
        known += [] if path else INHERITANCE
    missing = [key for key in required if key not in node.values or is_null(node.values[key])]
    keys = list(node.keys)
    for before, key in zip(["", *keys], keys, strict=False):
        if isinstance(shape, Table) and isinstance(shape.key, Text):
            if not re.fullmatch(shape.key.pattern or ".*", key):
                message = f"the key {quoted(key)} must be {allowed(shape.key)}"
                yield Problem((*path, key), message, "Rename it.", code=UNKNOWN_KEY)
        elif key not in known:
            # In a patch or a child, the key that was meant may be there already, by inheritance.
            meant = nearest(word := key.split(":")[0], known)
            if meant in node.values:
                meant = nearest(word, missing) or meant
            if meant in missing:
                missing.remove(meant)
            yield _unknown_key(node, shape, key, before, meant, known, path)
    for key in missing:
        if isinstance(shape, Record):
            hint = f"Add `{key}`: {allowed(shape.fields[key].shape)}. {shape.fields[key].description}"
        else:
            hint = f"Add `{key}`: {listed(shape.forms)}."  # type: ignore[union-attr]
        where = f" from {name_of(path)}" if path else ""
        message = f"`{key}` needs a value" if key in node.values else f"`{key}` is missing{where}"
        yield Problem((*path, key), message, hint, code=MISSING_KEY)


def _vocabulary(shape: Record | Choice | Table) -> tuple[list[str], list[str]]:
    if isinstance(shape, Record):
        return list(shape.fields), [key for key, field in shape.fields.items() if field.required]
    if isinstance(shape, Choice):
        return list(dict.fromkeys(key for form in shape.forms.values() for key in form.fields)), [shape.key]
    return list(shape.key.words) if isinstance(shape.key, Words) else [], []


def _unknown_key(
    node: Mapping, shape: Shape, key: str, before: str, meant: str | None, known: list[str], path: KeyPath
) -> Problem:
    tag = node.values.get(shape.declaration.__struct_config__.tag_field or "") if isinstance(shape, Record) else None
    left = node.values.get(before)
    if key.isdecimal() and is_null(node.values[key]) and isinstance(left, Scalar) and left.text.isdecimal():
        message = f"the comma in {quoted(f'{left.text},{key}')} ends the value of {quoted(before)}"
        return Problem((*path, key), message, f"Write `{left.text}.{key}`.", code=UNKNOWN_KEY)
    where = f" in {name_of(path)}" if path else ""
    where += f" for `{known[0]}: {tag.text}`" if isinstance(tag, Scalar) else ""
    message = f"unknown key {quoted(key)}{where}" + (f"; did you mean `{meant}`?" if meant else "")
    if ":" in key:
        hint = "Put a space after the colon."
    else:
        hint = (
            f"Write `{meant}`."
            if meant
            else f"Remove it or check its indent. The keys here are {listed(known, 'and')}."
        )
    return Problem((*path, key), message, hint, code=UNKNOWN_KEY)


def _cut_by_comment(path: KeyPath, scalar: Scalar) -> Problem:
    message = f"{quoted(scalar.comment)} is a comment, so {name_of(path)} is only {quoted(scalar.text)}"
    hint = "To keep it, put the whole text in quotes. To mark it as a comment, put a space after the `#`."
    return Problem(path, message, hint, "warning", "comment-in-text")


def left_empty(path: KeyPath) -> Problem:
    hint = "Give it a value, or remove the line. To remove an inherited key, write `null`."
    return Problem(path, f"{name_of(path)} has no value, so it counts as left out", hint, "warning", "empty-value")
