"""Asks each part of a definition for the problems that only it can see."""

import functools
from dataclasses import replace

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.form.shapes import Record, forms_of, shape_of, within
from shrinehold.content.library import Content


def problems_within(value: object, content: Content, path: KeyPath = ()) -> list[Problem]:
    found = []
    if isinstance(value, Part):
        found += [replace(problem, path=path + problem.path) for problem in value.problems(content)]
        for name, key in _fields_to_ask(type(value)):
            if inner := getattr(value, name):
                found += problems_within(inner, content, (*path, key))
    elif isinstance(value, tuple | list | dict):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            found += problems_within(inner, content, (*path, step))
    return found


@functools.cache
def _fields_to_ask(declaration: type[Part]) -> list[tuple[str, str]]:
    """Those that can hold a part with problems of its own, by their names in Python and in YAML."""
    names = zip(declaration.__struct_fields__, declaration.__struct_encode_fields__, strict=True)
    if getattr(declaration, "__parameters__", ()):
        return list(names)  # What a generic part holds is known only to whatever holds it.
    (record,) = forms_of(shape_of(declaration))
    return [(name, key) for name, key in names if any(map(_has_problems, within(record.fields[key].shape)))]


def _has_problems(shape: object) -> bool:
    return isinstance(shape, Record) and getattr(shape.declaration, "problems", Part.problems) is not Part.problems
