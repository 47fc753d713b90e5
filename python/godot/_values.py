"""The built-in types (Vector2, Array and so on), made from the dump."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import godot
from godot import _classes, _containers, _native, _signatures, _tasks
from godot._enums import add_enums
from godot.api import Entry, python_name, running, unpack

_made: dict[int, Any] = {}
_LANES = {"Color": "rgba", "Quaternion": "xyzw"} | {f"Vector{n}{i}": "xyzw" for n in "234" for i in ("", "i")}


class StringName(str):
    """A `str` that goes back to the engine as a StringName. It also has those of Godot's methods that `str` lacks."""

    __module__ = "godot"
    __slots__ = ()


class _Constant:
    """Hands out a new value each time, so that changing one leaves `Vector2.ZERO` alone."""

    def __init__(self, number: int, name: str) -> None:
        self.number, self.name = number, name

    def __get__(self, instance: object, cls: type) -> Any:
        return _native.constant(self.number, self.name)


def make_all() -> None:
    """At the start, so that no thread can meet a class that another is still filling."""
    methods = unpack(running.values["StringName"])["methods"]
    _classes.add_methods(StringName, [method for method in methods if not hasattr(str, method["name"])])
    _native.set_string_name_class(StringName)
    _made[running.types["StringName"]] = StringName
    for name, number in running.types.items():
        if number >= _signatures.STRING and name in running.values and number not in _made:
            entry = unpack(running.values[name])
            _made[number] = _native.make_value_class(number, f"godot.{name}", "indexing_return_type" in entry)
            _fill(_made[number], number, entry)


def value_class(number: int) -> Any:
    return _made[number]


def _fill(cls: Any, number: int, entry: Entry) -> None:
    name = cls.__name__ = entry["name"]
    _classes.add_methods(cls, entry.get("methods", []))
    add_enums(cls, entry)
    for member in entry.get("members", []):
        lane = _LANES.get(name, "").find(member["name"])
        setattr(cls, member["name"], _native.Member(member["name"], number, running.types[member["type"]], lane))
    for constant in entry.get("constants", []):
        setattr(cls, constant["name"], _Constant(number, constant["name"]))
    cls.__repr__ = lambda self: f"{name}({str(self).removeprefix(name).strip('()')})"
    cls.__reduce__ = lambda self: (_from_bytes, (godot.var_to_bytes(self),))
    if name in ("String", "NodePath"):
        cls.__repr__ = lambda self: f"{name}({str(self)!r})"
        cls.__hash__ = lambda self: hash(str(self))
    if name == "Callable":
        cls.__call__ = cls.call
    if name == "Signal":
        cls.__await__ = _tasks.wait_for
    if name in ("Callable", "Signal", "RID"):
        cls.__copy__ = cls.__deepcopy__ = lambda self, memo=None: self
    if hasattr(cls, "abs"):
        cls.__abs__ = cls.abs
    if number >= _signatures.DICTIONARY:
        _containers.add_protocols(cls)


def _from_bytes(data: bytes) -> Any:
    return godot.bytes_to_var(data)


def constructor(cls: Any) -> Callable[..., Any]:
    """What is left to try when the engine has no constructor for the arguments as they stand."""
    forms = [entry.get("arguments", []) for entry in unpack(running.values[cls.__name__])["constructors"]]

    def construct(*arguments: Any, **keywords: Any) -> Any:
        if cls.__name__ == "Dictionary" and len(arguments) <= 1:
            return cls(dict(*arguments, **keywords))
        for form in forms if keywords else []:
            names = [python_name(argument["name"]) for argument in form][len(arguments) :]
            if set(names) == set(keywords):
                return cls(*arguments, *(keywords[name] for name in names))
        if cls.__name__.endswith("Array") and len(arguments) == 1 and not keywords and _is_stream(arguments[0]):
            return cls(list(arguments[0]))
        given = ", ".join([*(type(value).__name__ for value in arguments), *(f"{name}=" for name in keywords)])
        takes = ", ".join(f"({', '.join(argument['type'] for argument in form)})" for form in forms)
        raise TypeError(f"{cls.__name__}() cannot take ({given}); it takes one of {takes}")

    return construct


def _is_stream(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | Mapping)
