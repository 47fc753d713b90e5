"""Refuses to write out a value that could not be read back, where the engine would write an empty object instead."""

import functools
from collections.abc import Callable
from typing import Any

import godot
from godot import _native, _signatures

WRITERS = {
    *("var_to_bytes", "var_to_bytes_with_objects", "var_to_str"),
    *("JSON.stringify", "JSON.from_native", "Marshalls.variant_to_base64"),
    *("FileAccess.store_var", "ConfigFile.set_value", "ResourceSaver.save"),
    *("StreamPeer.put_var", "PacketPeer.put_var", "Node.rpc", "Node.rpc_id", "MultiplayerAPI.rpc"),
}


def checking(method: Any, name: str) -> Callable[..., Any]:
    @functools.wraps(method)
    def write(*arguments: Any, **keywords: Any) -> Any:
        try:
            _check([*arguments, *keywords.values()], set() if name == "ResourceSaver.save" else None)
        except TypeError as error:
            raise TypeError(f"{name}(): {error}") from None
        return method(*arguments, **keywords)

    write.resolve = method.resolve  # type: ignore[attr-defined]
    return write


def _check(values: Any, resources: set[Any] | None) -> None:
    """With `resources`, which holds those already seen, it also looks into each that is saved in the same file."""
    for value in values:
        if value is None or isinstance(value, int | float | str | bytes):
            continue
        if isinstance(value, dict | godot.Dictionary):
            _check(value.keys(), resources)
            _check(value.values(), resources)
        elif isinstance(value, list | tuple | godot.Array):
            _check(value, resources)
        elif isinstance(value, _native.Wrapper):
            if resources is not None and isinstance(value, godot.Resource) and value not in resources:
                _check_resource(value, resources)
        elif not isinstance(value, _native.Value) and _native.coerce(value, _signatures.ANY) is value:
            raise TypeError(f"Godot cannot write a {type(value).__name__}; turn it into lists, dicts and plain values")


def _check_resource(resource: Any, resources: set[Any]) -> None:
    if resources and not resource.is_built_in():
        return
    resources.add(resource)
    if len(resources) > 1 and hasattr(type(resource), "require_findable"):
        resource.require_findable()
    stored = (each["name"] for each in resource.get_property_list() if each["usage"] & godot.PROPERTY_USAGE_STORAGE)
    _check(map(resource.get, stored), resources)
