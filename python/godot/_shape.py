"""All that the engine may know of a script's class: its exports, signals and methods."""

import enum
import functools
import inspect
from collections.abc import Callable
from typing import Any

from godot import _classes, _native
from godot._declarations import describe_function, onready, signal
from godot._exports import ExportedProperty, export, group_headings
from godot._kinds import PropertyInfo
from godot._signatures import ANY, DICTIONARY

_ANY_NUMBER = 1 << 30


class Shape:
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.members: dict[str, Any] = {}
        """What the script and its parents define, as opposed to the engine's classes."""
        self.signals: dict[str, signal] = {}
        self.rpcs: dict[str, dict[str, object]] = {}
        """An override is remote if the method that it overrides is."""
        for base in reversed(cls.__mro__):
            if not _classes.is_native(base) and base not in (object, _native.Wrapper):
                own = vars(base).copy()  # Another thread may be giving the class its shape too.
                self.members |= {name: member for name, member in own.items() if not name.startswith("__")}
                self.signals |= {declared.name: declared for declared in own.get("_own_signals", [])}
                functions = ((name, each) for name, each in own.items() if inspect.isfunction(each))
                self.rpcs |= {
                    name: vars(each)["_rpc_config"] for name, each in functions if "_rpc_config" in vars(each)
                }
        fields = (ExportedProperty, _native.ExportField)
        self.exports: dict[str, export] = {
            name: member.declared for name, member in self.members.items() if isinstance(member, fields)
        }
        self.ready_nodes = {name: member for name, member in self.members.items() if isinstance(member, onready)}
        self.methods = {name: function for name, member in self.members.items() if (function := _method(member))}
        self.statics = {name for name, member in self.members.items() if isinstance(member, staticmethod | classmethod)}
        if self.ready_nodes and not hasattr(cls.__engine_class__, "_ready"):
            raise TypeError(f"{cls.__name__} is no Node, so it cannot use onready()")
        self.table = _native.make_members(self._rows())

    def _rows(self) -> list[tuple[str, object, int, int, int]]:
        """What the native code gets, sets and calls without asking `_instance`. A later row replaces an earlier."""
        rows: list[tuple[str, object, int, int, int]] = []
        for name, declared in self.exports.items():
            kind = declared.kind
            may_give_a_list = kind.number == ANY or (kind.number >= DICTIONARY and not self._is_stored(name))
            if not may_give_a_list and not isinstance(kind.cls, enum.EnumType):
                rows.append((name, None, kind.number, 0, 0))
        for name, function in self.methods.items():
            # The engine passes over a virtual that refuses its arguments, in silence. Python's TypeError says more.
            overrides = name.startswith("_") and hasattr(self.cls.__engine_class__, name)
            rows.append((name, function, 0, *((0, _ANY_NUMBER) if overrides else _argument_range(function))))
        if self.ready_nodes:
            rows.append(("_ready", self._get_ready, 0, 0, _ANY_NUMBER))
        return rows

    def _is_stored(self, name: str) -> bool:
        return isinstance(self.members[name], _native.ExportField)

    def _get_ready(self, node: Any) -> Any:
        vars(node).update({name: wanted.find(node) for name, wanted in self.ready_nodes.items()})
        return node._ready()

    def fill_defaults(self, instance: Any) -> None:
        vars(instance).update({name: each.default() for name, each in self.exports.items() if self._is_stored(name)})

    def adopt(self, instance: Any) -> None:
        """After a reload, an object keeps each value that still fits, and is given what the class has gained."""
        state = vars(instance)
        for name, declared in self.exports.items():
            if self._is_stored(name):
                try:
                    state[name] = declared.kind.fit(state[name], loosely=True)
                except (KeyError, TypeError):
                    state[name] = declared.default()
        if self.ready_nodes and instance.is_node_ready() and instance.is_inside_tree():
            state.update({name: each.find(instance) for name, each in self.ready_nodes.items() if name not in state})

    def properties(self) -> list[PropertyInfo]:
        listed, group = [], ""
        for name, declared in self.exports.items():
            listed += [*group_headings(group, declared.group), declared.info(name)]
            group = declared.group
        return listed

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
    if "__shape__" not in vars(cls):
        cls.__shape__ = Shape(cls)
    shape: Shape = cls.__shape__
    return shape


@functools.cache
def class_on(cls: Any, engine_class: Any) -> Any:
    """A script that extends Node2D may be attached to a Sprite2D. The instance is then both."""
    if issubclass(cls, engine_class):
        return cls
    contents = {"__module__": cls.__module__, "__shape__": shape_of(cls), "__engine_class__": engine_class}
    return type(cls)(cls.__name__, (cls, engine_class), contents)
