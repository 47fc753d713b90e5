"""What each name in the `godot` module stands for."""

import builtins
import importlib
from typing import Any

from godot import _classes, _native, _values
from godot._enums import make_enum
from godot.api import running, unpack

OWN = {
    "exposed": "_declarations",
    "export": "_exports",
    "onready": "_declarations",
    "rpc": "_rpc",
    "signal": "_declarations",
    "to_python": "_conversion",
    "error_count": "_output",
    "last_error": "_output",
    "Task": "_tasks",
    "Worker": "_workers",
    "FreedObjectError": "_native",
    "is_instance_valid": "_names",
    "load": "_names",
}
_PYTHONS_OWN = ("Nil", "bool", "int", "float")


def is_instance_valid(instance: object) -> bool:
    """Whether this is an object that has not been freed."""
    return isinstance(instance, _native.Wrapper) and _native.Wrapper.__bool__(instance)  # type: ignore[attr-defined]


def load(path: str) -> Any:
    """The resource at `path`, as GDScript's `load` gives it, but raising where that gives null."""
    loader = _native.singleton("ResourceLoader")
    if not loader.exists(path):
        raise FileNotFoundError(f"there is no resource at {path}")
    if (resource := loader.load(path)) is None:
        raise OSError(f"{path} could not be loaded; the engine has printed why")
    return resource


def resolve(name: str) -> Any:
    if name == "__all__":
        return _everything()
    if name in OWN:
        return getattr(importlib.import_module(f"godot.{OWN[name]}"), name)
    if name in running.singletons and _has_singleton(name):
        return _native.singleton(name)
    if name in running.classes:
        return _classes.engine_class(name)
    if name in running.values and name not in _PYTHONS_OWN:
        return _values.value_class(running.types[name])
    if name in running.functions:
        return _classes.engine_method(None, unpack(running.functions[name]))
    if name in running.enums:
        return make_enum(name, unpack(running.enums[name]))
    if name in running.constants:
        return running.constants[name]
    raise AttributeError(f"module 'godot' has no attribute {name!r}", name=name)


def _has_singleton(name: str) -> bool:
    """The editor's is missing from a game, and some servers start only after the scripting languages."""
    engine = _native.singleton("Engine")
    return bool(engine.has_singleton(name) and (name != "EditorInterface" or engine.is_editor_hint()))


def _everything() -> list[str]:
    """For `from godot import *`, which leaves Python's own `print`, `str`, `min` and so on alone."""
    groups = (OWN, running.classes, running.values, running.functions, running.enums, running.constants)
    return sorted({name for group in groups for name in group} - {"Nil", *vars(builtins)})
