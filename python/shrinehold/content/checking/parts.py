"""Asks each part of a definition for the problems that only it can see."""

from collections.abc import Iterator
from dataclasses import replace

from shrinehold.content.definition import KeyPath, Part, Problem
from shrinehold.content.library import Content

HOLDERS = (Part, tuple, list, dict)


def problems_within(value: object, content: Content, path: KeyPath = ()) -> Iterator[Problem]:
    if isinstance(value, Part):
        for problem in value.problems(content):
            yield replace(problem, path=path + problem.path)
        for name, key in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            if (inner := getattr(value, name)) and isinstance(inner, HOLDERS):
                yield from problems_within(inner, content, (*path, key))
    elif isinstance(value, tuple | list | dict):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(inner, HOLDERS):
                yield from problems_within(inner, content, (*path, step))
