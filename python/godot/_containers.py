"""Makes Array a list, Dictionary a dict, and the packed arrays sequences, beside the methods that Godot gives them."""

from collections.abc import Iterable, Iterator, MutableMapping, MutableSequence, Sequence
from types import GenericAlias
from typing import Any

import godot


def add_protocols(cls: Any) -> None:
    cls.__hash__ = None
    cls.__class_getitem__ = classmethod(GenericAlias)
    cls.copy = cls.__copy__ = lambda self: self.duplicate()
    packed = cls.__name__.startswith("Packed")
    cls.__deepcopy__ = lambda self, memo: self.duplicate() if packed else self.duplicate(True)
    if cls.__name__ == "Dictionary":
        _as_mapping(cls)
    else:
        _as_sequence(cls)


def _as_mapping(cls: Any) -> None:
    MutableMapping.register(cls)
    for name in ("items", "setdefault", "update"):
        setattr(cls, name, getattr(MutableMapping, name))
    cls.pop = _pop_key
    cls.popitem = _pop_last
    cls.__iter__ = _keys
    cls.__reversed__ = lambda self: reversed(self.keys())
    cls.__or__ = lambda self, other: self.merged(other, True)
    cls.__ror__ = lambda self, other: cls(other) | self
    cls.__ior__ = _updated
    cls.__repr__ = lambda self: f"Dictionary({{{', '.join(f'{key!r}: {value!r}' for key, value in self.items())}}})"


def _keys(dictionary: Any) -> Iterator[Any]:
    keys: Iterable[Any] = dictionary.keys()
    return iter(keys)


def _updated(dictionary: Any, other: object) -> Any:
    """`|=` changes the dictionary that the engine shares, and makes no new one."""
    dictionary.update(other)
    return dictionary


def _pop_last(dictionary: Any) -> tuple[Any, Any]:
    if not dictionary:
        raise KeyError("popitem(): dictionary is empty")
    key = dictionary.keys()[-1]
    return key, _pop_key(dictionary, key)


def _pop_key(dictionary: Any, key: object, *default: object) -> Any:
    if default and key not in dictionary:
        return default[0]
    value = dictionary[key]
    del dictionary[key]
    return value


def _as_sequence(cls: Any) -> None:
    cls.index = Sequence.index
    cls.__iter__ = Sequence.__iter__
    cls.__repr__ = lambda self: f"{cls.__name__}({list(self)!r})"
    if cls.__name__ != "Array":
        Sequence.register(cls)
        cls.extend = cls.append_array
        return
    MutableSequence.register(cls)
    for name in ("pop", "remove", "__iadd__"):
        setattr(cls, name, getattr(MutableSequence, name))
    insert = cls.insert
    cls.insert = lambda self, position, value: insert(self, slice(position, None).indices(len(self))[0], value)
    sort = cls.sort
    cls.sort = lambda self, **order: _refill(self, sorted(self, **order)) if order else sort(self)
    cls.extend = lambda self, values: self.append_array(list(values))


def missing_key(key: object) -> None:
    raise KeyError(key)


def get_slice(sequence: Any, part: slice) -> Any:
    start, stop, step = part.indices(len(sequence))
    if step == 1:
        return sequence.slice(start, max(start, stop))
    return type(sequence)([sequence[index] for index in range(start, stop, step)])


def set_slice(sequence: Any, part: slice, values: Iterable[object]) -> None:
    items = list(sequence)
    items[part] = values
    _refill(sequence, items)


def delete_item(container: Any, key: Any) -> None:
    if isinstance(container, godot.Dictionary):
        _require_writable(container)
        if not container.erase(key):
            raise KeyError(key)
    elif isinstance(key, slice):
        items = list(container)
        del items[key]
        _refill(container, items)
    else:
        _require_writable(container)
        container.remove_at(range(len(container))[key])


def _refill(sequence: Any, items: list[object]) -> None:
    _require_writable(sequence)
    checked = type(sequence)(items)
    sequence.clear()
    sequence.append_array(checked)


def _require_writable(container: Any) -> None:
    if hasattr(container, "is_read_only") and container.is_read_only():
        raise TypeError(f"this {type(container).__name__} is read-only")
