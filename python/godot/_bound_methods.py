"""Gives the methods of the engine's objects what they have in GDScript, as in `self.add_child.call_deferred(node)`.

The names are added to Python's own type of bound methods, since a type of ours would slow every call between a script's
methods. Any other object's methods answer as they did before.
"""

import functools
from typing import Any

import godot
from godot import _native


class _Extra:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, method: Any, owner: type | None = None) -> Any:
        if method is None:
            raise AttributeError(f"type object 'method' has no attribute {self.name!r}")
        target: Any = method.__self__
        if not isinstance(target, _native.Wrapper) or hasattr(method.__func__, self.name):
            return getattr(method.__func__, self.name)
        node: Any = target
        if self.name == "rpc":
            return functools.partial(node.rpc, method.__name__)
        if self.name == "rpc_id":
            remote = node.rpc_id
            return lambda peer, *arguments: remote(peer, method.__name__, *arguments)
        return getattr(godot.Callable(method), self.name)


def install() -> None:
    names = ("bind", "bindv", "unbind", "call_deferred", "rpc", "rpc_id")
    _native.extend_bound_methods({name: _Extra(name) for name in names})
