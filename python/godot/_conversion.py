"""The rarer ways from Python to Godot: numpy, buffers, coroutines, paths and other containers."""

import os
import sys
from collections.abc import Coroutine, Mapping, Sequence, Set
from typing import Any

from godot import _native, _tasks
from godot._signatures import ANY, ARRAY, BYTES, DICTIONARY, OBJECT
from godot._values import value_class

INT32, INT64, FLOAT32, FLOAT64, STRINGS, VECTOR2S, VECTOR3S, COLORS, VECTOR4S = range(30, 39)
# For each packed array: numpy's type of its numbers, and the shape of one element.
_LAYOUTS: dict[int, tuple[str, tuple[int, ...]]] = {
    BYTES: ("uint8", ()),
    INT32: ("int32", ()),
    INT64: ("int64", ()),
    FLOAT32: ("float32", ()),
    FLOAT64: ("float64", ()),
    VECTOR2S: ("float32", (2,)),
    VECTOR3S: ("float32", (3,)),
    COLORS: ("float32", (4,)),
    VECTOR4S: ("float32", (4,)),
}


def convert(value: Any, expected: int) -> object:
    """Something that the native code knows how to hand over, or `value` itself if there is none."""
    numpy = sys.modules.get("numpy")  # Whoever has an array has imported it.
    if numpy and isinstance(value, numpy.generic):
        return value.item()
    if numpy and isinstance(value, numpy.ndarray):
        return _from_numpy(numpy, value, expected)
    if isinstance(value, bytes | bytearray | memoryview):
        return _native.pack(BYTES, bytes(value)) if expected in (ANY, BYTES) else value
    if isinstance(value, _tasks.Task | Coroutine):
        return (value if isinstance(value, _tasks.Task) else _tasks.Task(value)).for_engine()
    if isinstance(value, os.PathLike):
        return os.fsdecode(value).replace(os.sep, "/")  # Godot's paths have forward slashes on Windows too.
    if isinstance(value, type) and issubclass(value, _native.Wrapper) and expected in (ANY, OBJECT):
        from godot._script import script_for  # It needs the engine's classes, which need this module.

        return script_for(value) or value
    if isinstance(value, Mapping) and expected == DICTIONARY:
        return dict(value)
    if isinstance(value, range) or (isinstance(value, Sequence | Set) and ARRAY <= expected < ANY):
        return list(value)
    return value


def _from_numpy(numpy: Any, array: Any, expected: int) -> object:
    number = _fitting(array) if expected == ANY else expected
    if number not in _LAYOUTS:
        return array.tolist()
    kind, shape = _LAYOUTS[number]
    name = value_class(number).__name__
    if not array.size:
        return _native.pack(number, b"")
    if (array.shape[1:] != shape and not (number == BYTES and array.dtype == kind)) or not array.ndim:
        raise TypeError(f"a {name} takes an array of shape {('n', *shape)}, not {array.shape}".replace("'", ""))
    if array.dtype.kind not in ("biuf" if kind.startswith("float") else "biu"):
        raise TypeError(f"a {name} cannot hold {array.dtype}")
    if not kind.startswith("float") and not numpy.can_cast(array.dtype, kind):
        limits = numpy.iinfo(kind)
        if array.min() < limits.min or array.max() > limits.max:
            raise OverflowError(f"a {name} holds numbers from {limits.min} to {limits.max}")
    return _native.pack(number, numpy.ascontiguousarray(array, dtype=kind))


def _fitting(array: Any) -> int:
    """The packed array that an array becomes where the engine takes anything."""
    if array.ndim == 2 and array.dtype.kind == "f":
        return {2: VECTOR2S, 3: VECTOR3S, 4: VECTOR4S}.get(array.shape[1], ARRAY)
    if array.ndim != 1 or array.dtype.kind not in "iuf":
        return ARRAY
    exact = {"uint8": BYTES, "int32": INT32, "float32": FLOAT32}
    return exact.get(array.dtype.name, FLOAT64 if array.dtype.kind == "f" else INT64)


def to_python(value: Any) -> Any:
    """A copy in which every array is a list and every Dictionary a dict, at any depth."""
    if isinstance(value, Mapping):
        return {_hashable(to_python(key)): to_python(item) for key, item in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return [to_python(item) for item in value]
    return value


def _hashable(key: object) -> object:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key
