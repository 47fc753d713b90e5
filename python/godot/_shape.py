"""All that the engine may know of a script's class: its exports, signals and methods."""

import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any

from godot import _classes, _native
from godot._declarations import ExportedProperty, PropertyInfo, describe_function, export, signal

_ANY_NUMBER = 1 << 30


class Shape:
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.members: dict[str, Any] = {}
        """What the script and its parents define, as opposed to the engine's classes."""
        self.signals: dict[str, signal] = {}
        for base in reversed(cls.__mro__):
            if not _classes.is_native(base) and base not in (object, _native.Wrapper):
                self.members |= {name: member for name, member in vars(base).items() if not name.startswith("__")}
                self.signals |= {declared.name: declared for declared in vars(base).get("_own_signals", [])}
        self.exports = self._exports()
        self.methods = {name: function for name, member in self.members.items() if (function := _method(member))}
        self.table = _native.make_members(self._rows())

    def _exports(self) -> dict[str, export]:
        found = {}
        for name, member in self.members.items():
            declared = member.declared if isinstance(member, ExportedProperty) else member
            if isinstance(declared, export):
                found[name] = declared
        return found

    def _rows(self) -> list[tuple[str, object, int, int, int]]:
        rows: list[tuple[str, object, int, int, int]] = []
        for name, declared in self.exports.items():
            if not isinstance(declared.kind, enum.EnumType):
                rows.append((name, None, declared.number, 0, 0))
        for name, function in self.methods.items():
            # The engine passes over a virtual that refuses its arguments, in silence. Python's TypeError says more.
            overrides = name.startswith("_") and hasattr(self.cls._engine_class, name)
            rows.append((name, function, 0, *((0, _ANY_NUMBER) if overrides else _argument_range(function))))
        return rows

    def fill_defaults(self, instance: Any) -> None:
        """Gives the instance each plain export that it lacks."""
        state = vars(instance)
        for name, declared in self.exports.items():
            if name not in state and self.members[name] is declared:
                state[name] = declared.default()

    def properties(self) -> list[PropertyInfo]:
        return [declared.info._replace(name=name) for name, declared in self.exports.items()]

    @functools.cached_property
    def signatures(self) -> dict[str, tuple[PropertyInfo, list[PropertyInfo]]]:
        return {name: describe_function(name, function) for name, function in self.methods.items()}

    def constants(self) -> dict[str, Any]:
        plain = (bool, int, float, str, _native.Value)
        return {name: value for name, value in self.members.items() if name.isupper() and isinstance(value, plain)}


def _method(member: Any) -> Callable[..., Any] | None:
    """A function that takes the instance first, if `member` is a method of any kind."""
    if isinstance(member, staticmethod | classmethod):
        return lambda self, *arguments: member.__get__(self)(*arguments)
    if inspect.isfunction(member) or (callable(member) and inspect.isfunction(getattr(member, "__wrapped__", None))):
        return member  # type: ignore[no-any-return]
    return None


def _argument_range(function: Callable[..., Any]) -> tuple[int, int]:
    """The fewest and the most arguments that it takes after `self`."""
    inner = inspect.unwrap(function)
    code = inner.__code__
    most = code.co_argcount - 1
    return most - len(inner.__defaults__ or ()), _ANY_NUMBER if code.co_flags & inspect.CO_VARARGS else most


def shape_of(cls: Any) -> Shape:
    if "_shape" not in vars(cls):
        cls._shape = Shape(cls)
    shape: Shape = cls._shape
    return shape


@functools.cache
def class_on(cls: Any, engine_class: Any) -> Any:
    """A script that extends Node2D may be attached to a Sprite2D. The instance is then both."""
    if issubclass(cls, engine_class):
        return cls
    contents = {"__module__": cls.__module__, "_shape": shape_of(cls), "_engine_class": engine_class}
    return type(cls)(cls.__name__, (cls, engine_class), contents)
