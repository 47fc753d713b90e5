"""Registers a Python class as one of the engine's own."""

from typing import Any

from godot import _native
from godot._signatures import result_name, virtual_type
from godot.api import running, unpack

# A thread that prints an error asks each language for its name and stack, under a lock that other errors wait
# for. If that took Python's lock, two errors at once could deadlock. So these answers are fixed, and there is no stack.
_FIXED = {"ScriptLanguageExtension": ("_get_name", "_get_extension")}


def register(cls: Any) -> None:
    """A virtual that the engine requires and `cls` leaves out answers with nothing: false, 0 or empty."""
    parent = cls.__bases__[0].__name__
    virtuals: list[tuple[str, object, int, bytes]] = []
    for entry in unpack(running.classes[parent])["methods"]:
        function = vars(cls).get(entry["name"])
        if entry["is_virtual"] and (function or entry["is_required"]):
            arguments = bytes(virtual_type(argument["type"]) for argument in entry.get("arguments", []))
            answer = function(None) if function and entry["name"] in _FIXED.get(parent, ()) else function
            virtuals.append((entry["name"], answer, virtual_type(result_name(entry)), arguments))
    _native.register_class(cls.__name__, parent, cls, virtuals)
