"""Answers the engine's questions about an object that has a Python script. NotImplemented means "not mine"."""

import inspect
from collections.abc import Callable
from typing import Any

import godot
from godot import _native
from godot._kinds import Kind, PropertyInfo
from godot._shape import Shape


def _get(instance: Any, shape: Shape, name: str, _: None) -> Any:
    if name in shape.signals:
        return godot.Signal(instance, name)
    if name in shape.exports:
        return _exported(shape.exports[name].kind, getattr(instance, name))
    if name in vars(instance) or name in shape.members:
        value = None if name in shape.ready_nodes and name not in vars(instance) else getattr(instance, name)
        return None if isinstance(value, _native.Wrapper) and not value else value
    value = instance._get(name) if "_get" in shape.methods else None
    return NotImplemented if value is None else value


def _exported(kind: Kind, value: Any) -> Any:
    """A getter may give a plain list. The engine then gets a typed copy, in which a change would be lost."""
    if isinstance(value, _native.Wrapper) and not value:
        return None
    if not kind.parts or (fitted := kind.fit(value)) is value:
        return value
    fitted.make_read_only()
    return fitted


def _set(instance: Any, shape: Shape, name: str, value: Any) -> Any:
    if name in shape.exports:
        try:
            value = shape.exports[name].kind.fit(value, loosely=True)
        except TypeError:
            return NotImplemented
    elif name not in vars(instance) and not _is_variable(shape, name):
        return True if "_set" in shape.methods and instance._set(name, value) else NotImplemented
    setattr(instance, name, value)
    return True


def _is_variable(shape: Shape, name: str) -> bool:
    member = shape.members.get(name)
    return name in shape.members and name not in shape.methods and not isinstance(member, _native.SignalField)


def _properties(instance: Any, shape: Shape, *_: None) -> list[PropertyInfo]:
    extra = instance._get_property_list() if "_get_property_list" in shape.methods else []
    listed = shape.properties() + [_info(entry) for entry in extra]
    return (
        [_validate(instance, shape, None, info) for info in listed] if "_validate_property" in shape.methods else listed
    )


def _info(entry: Any) -> PropertyInfo:
    known = {key: entry[key] for key in PropertyInfo._fields if key in entry}
    return PropertyInfo(**{"type": godot.TYPE_NIL, "usage": godot.PROPERTY_USAGE_DEFAULT, **known})


def _validate(instance: Any, shape: Shape, _: None, row: tuple[Any, ...]) -> PropertyInfo:
    entry = PropertyInfo(*row)._asdict()
    instance._validate_property(entry)
    return _info(entry)


def _property_type(instance: Any, shape: Shape, name: str, _: None) -> Any:
    return shape.exports[name].info(name).type if name in shape.exports else NotImplemented


def _can_revert(instance: Any, shape: Shape, name: str, _: None) -> Any:
    return bool(instance._property_can_revert(name)) if "_property_can_revert" in shape.methods else NotImplemented


def _get_revert(instance: Any, shape: Shape, name: str, _: None) -> Any:
    value = instance._property_get_revert(name) if "_property_get_revert" in shape.methods else None
    return NotImplemented if value is None else value


def _to_string(instance: Any, shape: Shape, *_: None) -> Any:
    if "_to_string" in shape.methods:
        return str(instance._to_string())
    return NotImplemented if inspect.getattr_static(instance, "__str__") is object.__str__ else str(instance)


def _detach(instance: Any, shape: Shape, *_: None) -> None:
    """The object lives on without its script."""
    vars(instance).clear()
    _native.set_class(instance, instance.__engine_class__)


_ANSWERS: dict[str, Callable[..., Any]] = {
    "get": _get,
    "set": _set,
    "properties": _properties,
    "methods": lambda instance, shape, *_: list(shape.signatures.values()),
    "validate": _validate,
    "property_type": _property_type,
    "can_revert": _can_revert,
    "get_revert": _get_revert,
    "to_string": _to_string,
    "detach": _detach,
}


def ask_script(question: str, instance: Any, name: str | None, extra: object) -> Any:
    return _ANSWERS[question](instance, instance.__shape__, name, extra)
