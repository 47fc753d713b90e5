"""A GDScript that declares `Array[int]` refuses an untyped array. A list or dict is given the type that it asks for."""

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

import godot
from godot import _native
from godot._signatures import ANY, ARRAY, DICTIONARY, NIL, OBJECT
from godot.api import running

Kind = tuple[int, str, Any]
"""An element's Variant type, class and script."""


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
        typed = _typed(value, [_kind(name) for name in declared["hint_string"].split(";")])
    except TypeError as error:
        raise TypeError(f"{receiver}() argument {refused + 1}: {error}") from None
    return receiver.call(*arguments[:refused], typed, *arguments[refused + 1 :])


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
    parts = [""] if isinstance(current, godot.Array) else ["key_", "value_"]
    facts = ("builtin", "class_name", "script")
    kinds: list[Any] = [tuple(getattr(current, f"get_typed_{part}{fact}")() for fact in facts) for part in parts]
    try:
        target.set(name, _typed(value, kinds))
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
        return NIL if name == "Variant" else running.types[name], "", None
    for declared in godot.ProjectSettings.get_global_class_list():
        if declared["class"] == name:
            script = godot.load(declared["path"])
            return OBJECT, script.get_instance_base_type(), script
    return (OBJECT, name, None) if godot.ClassDB.class_exists(name) else (running.types["int"], "", None)  # An enum.


def _typed(value: Any, kinds: list[Kind]) -> Any:
    if len(kinds) == 1:
        return godot.Array([_checked(item, kinds[0]) for item in value], *kinds[0])
    checked = {_checked(key, kinds[0]): _checked(item, kinds[1]) for key, item in value.items()}
    keys, values = ((number, godot.StringName(name), script) for number, name, script in kinds)
    return godot.Dictionary(checked, *keys, *values)


def _checked(item: Any, kind: Kind) -> Any:
    number, class_name, _ = kind
    item = _native.coerce(item, number or ANY)
    if number == OBJECT and item is not None and not item.is_class(class_name):
        raise TypeError(f"expected {class_name}, not {type(item).__name__}")
    return item
