"""A GDScript that declares `Array[int]` refuses an untyped array. A list or dict is given the type that it asks for."""

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

import godot
from godot import _native
from godot._containers import take_back
from godot._kinds import Kind, kind_of_container
from godot._signatures import ARRAY, DICTIONARY, INT, OBJECT
from godot.api import running


def call_typed(receiver: Any, arguments: tuple[Any, ...], refused: int) -> Any:
    """Calls again with the argument that was refused typed, or gives NotImplemented if that would not help."""
    if not isinstance(receiver, godot.Callable):
        receiver, arguments = godot.Callable(receiver, arguments[0]), arguments[1:]
    target = receiver.get_object()
    methods = [each for each in (target.get_method_list() if target else ()) if each["name"] == receiver.get_method()]
    if not methods or refused >= min(len(arguments), len(methods[-1]["args"])):
        return NotImplemented
    declared, value = methods[-1]["args"][refused], arguments[refused]
    if not declared["hint_string"] or not _is_untyped(value, declared["type"]):
        return NotImplemented
    try:
        typed = Kind(declared["type"], None, tuple(map(_kind, declared["hint_string"].split(";")))).fit(value)
    except TypeError as error:
        raise TypeError(f"{receiver}() argument {refused + 1}: {error}") from None
    before = typed.hash()
    result = receiver.call(*arguments[:refused], typed, *arguments[refused + 1 :])
    if typed.hash() != before and isinstance(value, list | dict):
        take_back([(value, typed, before)])
    elif typed.hash() != before and hasattr(value, "assign"):
        value.assign(typed)
    return result


def set_refused(target: Any, name: str, value: object) -> None:
    """An object without a Python script did not take `target.name = value`: try it typed, or say why not."""
    owner = type(target).__name__
    names = [entry["name"] for entry in target.get_property_list()]
    if name not in names:
        near = difflib.get_close_matches(name, names, n=1)
        raise AttributeError(f"{owner} has no property {name!r}" + (f". Did you mean {near[0]!r}?" if near else ""))
    current = target.get(name)
    if not _is_untyped(value, godot.typeof(current)) or not current.is_typed():
        raise TypeError(f"{owner}.{name} cannot be set to this {type(value).__name__}")
    try:
        target.set(name, kind_of_container(current).fit(value))
    except TypeError as error:
        raise TypeError(f"{owner}.{name}: {error}") from None


def _is_untyped(value: Any, wanted: int) -> bool:
    if isinstance(value, _native.Value) and getattr(value, "is_typed", bool)():
        return False
    if wanted == ARRAY:
        return isinstance(value, Sequence) and not isinstance(value, str | bytes)
    return wanted == DICTIONARY and isinstance(value, Mapping)


def _kind(name: str) -> Kind:
    if name in running.types and name != "Object":
        return Kind(running.types[name])
    for declared in godot.ProjectSettings.get_global_class_list():
        if declared["class"] == name:
            return Kind(OBJECT, godot.load(declared["path"]))
    return Kind(OBJECT, name) if godot.ClassDB.class_exists(name) else Kind(INT)  # An enum.
