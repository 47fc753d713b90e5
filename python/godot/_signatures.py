"""Tells the native code how to call a method, from its entry in the engine's dump."""

from typing import Any

import godot
from godot import _classes, _lock, _values
from godot.api import Entry, python_name, running

# The same numbers as in native/method.c and native/extension.c.
OF_OBJECT, OF_VALUE, UTILITY = range(3)
STATIC, VARARG, BY_VARIANT, CHANGES_SELF = 1, 2, 4, 16
NIL, BOOL, INT, FLOAT, STRING = range(5)
OBJECT, DICTIONARY, ARRAY, BYTES, ANY, REFERENCE, POINTER = 24, 27, 28, 29, 39, 40, 41


def variant_type(name: str) -> int:
    """The number of a type as the dump spells it. Pointers and enums are whole numbers."""
    if name.startswith(("enum::", "bitfield::")) or name.endswith("*"):
        return INT
    if name.startswith("typedarray::"):
        return ARRAY
    if name.startswith("typeddictionary::"):
        return DICTIONARY
    return running.types.get(name, OBJECT)


def virtual_type(name: str) -> int:
    """The same, for a method that the engine calls, where references and pointers have a form of their own."""
    return REFERENCE if name in running.counted else POINTER if name.endswith("*") else variant_type(name)


def result_name(entry: Entry) -> str:
    name: str = entry.get("return_value", {}).get("type") or entry.get("return_type", "Nil")
    return name


def describe(owner: type | None, entry: Entry) -> tuple[object, ...]:
    owner_name = owner.__name__ if owner else ""
    kind = UTILITY if owner is None else OF_VALUE if owner_name in running.values else OF_OBJECT
    self_type = running.types[owner_name] if kind == OF_VALUE else NIL
    flags = STATIC if kind == UTILITY or entry["is_static"] else 0
    if entry["is_vararg"]:
        flags |= VARARG if kind == UTILITY else VARARG | BY_VARIANT
    # The dump does not say whether a RefCounted comes back with a reference or without. A Variant knows.
    if result_name(entry) in running.counted:
        flags |= BY_VARIANT
    flags |= _lock.flags_of(owner_name, entry)
    if self_type >= DICTIONARY and not entry["is_const"] and not flags & STATIC:
        flags |= CHANGES_SELF
    arguments = entry.get("arguments", [])
    if kind == UTILITY and entry["is_vararg"]:
        arguments = arguments if entry["name"] in ("min", "max") else []
    parameters = tuple(map(_parameter, arguments))
    defaults = tuple(_default(argument) for argument in arguments if "default_value" in argument)
    result = variant_type(result_name(entry))
    return kind, flags, owner_name, entry["name"], entry["hash"], self_type, result, parameters, defaults


def _parameter(argument: Entry) -> tuple[str, int, type | None, bool]:
    number = variant_type(argument["type"])
    cls = _classes.engine_class(argument["type"]) if number == OBJECT else None
    return python_name(argument["name"]), number, cls, argument.get("meta") == "required"


def _default(argument: Entry) -> Any:
    text, number = argument["default_value"], variant_type(argument["type"])
    if number in (ARRAY, DICTIONARY):
        return () if number == ARRAY else {}
    if text.endswith("()"):
        return _values.value_class(number)()
    return godot.str_to_var(text)
