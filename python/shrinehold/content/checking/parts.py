"""Asks each part of a definition for the problems that only it can see."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec.structs import astuple

from shrinehold.content.definition import HOLD_NOTHING, KeyPath, Part, Problem
from shrinehold.content.library import Content


def problems_within(value: object, content: Content, path: KeyPath = ()) -> list[Problem]:
    found: list[Problem] = []
    if isinstance(value, Part):
        for problem in value.problems(content):
            found.append(replace(problem, path=path + problem.path))
        inside: Iterable[tuple[str | int, object]] = zip(value.__struct_encode_fields__, astuple(value), strict=True)
    elif isinstance(value, dict):
        inside = value.items()
    else:
        inside = enumerate(value) if isinstance(value, tuple | list) else ()
    for step, inner in inside:
        if inner and type(inner) not in HOLD_NOTHING:
            found += problems_within(inner, content, (*path, step))
    return found
