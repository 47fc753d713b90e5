"""Catches `self.positon = place`, which Python would take for a new attribute of the script's own.

A script may give its attributes any names. So one is refused only if it is a slip of the keyboard away from a property,
is given a value that fits that property, and is neither declared nor read by the script's class.
"""

import dis
import functools
import inspect
from collections.abc import Iterator
from types import CodeType
from typing import Any

import godot
from godot import _classes, _native
from godot._kinds import Kind
from godot._signatures import ANY, BOOL, FLOAT, INT, OBJECT

_SHORTEST_WITH_A_WRONG_LETTER = 6
"""Shorter words are too often a letter apart, as `side` and `size` are."""


def check_new_attribute(instance: Any, name: str, value: object) -> None:
    cls = type(instance)
    if not name.startswith("_"):
        for meant in _properties(cls):
            if _is_slip(name, meant) and _fits(instance, meant, value) and not _is_used(cls, name):
                raise AttributeError(
                    f"{cls.__name__} has no property {name!r}. Did you mean {meant!r}? "
                    f"If it is an attribute of your own, declare it in the class: `{name}: {type(value).__name__}`"
                )
    cls._known_attributes.add(name)


def _properties(cls: Any) -> tuple[str, ...]:
    return (*_engine_properties(cls.__engine_class__), *cls.__shape__.exports)


@functools.cache
def _engine_properties(cls: type) -> tuple[str, ...]:
    own = tuple(name for name, member in vars(cls).copy().items() if type(member) is _native.Property)
    return own if cls is _classes.Object else own + _engine_properties(cls.__bases__[0])


def _is_slip(typed: str, meant: str) -> bool:
    """A letter too few, too many or wrong, two letters swapped, or another case."""
    if abs(len(typed) - len(meant)) > 2 or typed[0].lower() != meant[0]:
        return False
    if typed.lower().replace("_", "") == meant.replace("_", ""):
        return not typed.endswith("_")
    same = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), min(len(typed), len(meant)))
    given, wanted = typed[same:], meant[same:]
    if len(meant) < 4 or (not wanted and (given == "s" or not given.isalpha())):
        return False
    if given == wanted[1:] or given[1:] == wanted or given == wanted[1::-1] + wanted[2:]:
        return True
    return given[1:] == wanted[1:] and len(meant) >= _SHORTEST_WITH_A_WRONG_LETTER


def _fits(instance: Any, name: str, value: Any) -> bool:
    number = next((each["type"] for each in instance.get_property_list() if each["name"] == name), ANY) or ANY
    if number in (BOOL, INT, FLOAT):
        return isinstance(value, int | float)
    try:
        Kind(number, godot.Object if number == OBJECT else None).fit(value)
    except (TypeError, ValueError, OverflowError):
        return False
    return value is not None


def _is_used(cls: type, name: str) -> bool:
    for base in cls.__mro__:
        if not _classes.is_native(base):
            if name in inspect.get_annotations(base):
                return True
            if any(_reads(code, name) for member in vars(base).copy().values() for code in _code_of(member)):
                return True
    return False


def _code_of(member: Any) -> Iterator[CodeType]:
    parts = (member, *(getattr(member, part, None) for part in ("fget", "fset", "func")))
    for part in parts if isinstance(member, property | functools.cached_property) else parts[:1]:
        if code := getattr(inspect.unwrap(part) if callable(part) else None, "__code__", None):
            yield code


def _reads(code: CodeType, name: str) -> bool:
    steps = dis.get_instructions(code) if name in code.co_names else ()
    if name in code.co_consts or any(step.argval == name and step.opname.startswith("LOAD") for step in steps):
        return True
    return any(_reads(inner, name) for inner in code.co_consts if isinstance(inner, CodeType))
