"""Registers a Python class as one of the engine's own."""

from typing import Any

from godot import _native
from godot._signatures import result_name, virtual_type
from godot.api import running, unpack


def register(cls: Any) -> None:
    """A virtual that the engine requires and `cls` leaves out answers with nothing: false, 0 or empty."""
    parent = cls.__bases__[0].__name__
    virtuals: list[tuple[str, object, int, bytes]] = []
    for entry in unpack(running.classes[parent])["methods"]:
        function = vars(cls).get(entry["name"])
        if entry["is_virtual"] and (function or entry["is_required"]):
            arguments = bytes(virtual_type(argument["type"]) for argument in entry.get("arguments", []))
            virtuals.append((entry["name"], function, virtual_type(result_name(entry)), arguments))
    _native.register_class(cls.__name__, parent, cls, virtuals)
