"""Makes Array a list, Dictionary a dict, and the packed arrays sequences, beside the methods that Godot gives them."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping, MutableSequence, Sequence
from itertools import chain, repeat
from types import GenericAlias
from typing import Any

import godot
from godot import _native

_STORING = ("append", "push_back", "push_front", "insert", "fill", "set", "get_or_add")
_STORING_MANY = ("append_array", "assign", "merge")


class _Typed(GenericAlias):
    """`Array[int]([1, 2])` makes a typed array, and `Dictionary[str, int]()` a typed dictionary."""

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        from godot._kinds import kind_of  # It needs the engine's classes, which need this module.

        plain: Any = self.__origin__
        kind: Any = kind_of(self)
        made = plain(*arguments, **keywords)
        return kind.fit(made.duplicate()) if kind.parts else made


def add_protocols(cls: Any) -> None:
    cls.__hash__ = None
    cls.__class_getitem__ = classmethod(_Typed)
    cls.copy = cls.__copy__ = lambda self: self.duplicate()
    packed = cls.__name__.startswith("Packed")
    cls.__deepcopy__ = lambda self, memo: self.duplicate() if packed else self.duplicate(True)
    if cls.__name__ == "Dictionary":
        _as_mapping(cls)
    else:
        _as_sequence(cls)


def _as_mapping(cls: Any) -> None:
    MutableMapping.register(cls)
    for name in ("items", "update"):
        setattr(cls, name, getattr(MutableMapping, name))
    cls.setdefault = lambda self, key, default=None: self[key] if key in self else self.get_or_add(key, default)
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
        if not container.erase(key):
            raise KeyError(key)
    elif isinstance(key, slice):
        items = list(container)
        del items[key]
        _refill(container, items)
    else:
        container.remove_at(range(len(container))[key])


def _refill(sequence: Any, items: list[object]) -> None:
    """Changes nothing unless all of them fit."""
    checked = sequence.slice(0, 0) if isinstance(sequence, godot.Array) else type(sequence)()
    checked.append_array(items)
    sequence.clear()
    sequence.append_array(checked)


def check_change(container: Any, method: str, arguments: tuple[Any, ...]) -> None:
    """Raises if a typed or read-only container would refuse this call. The engine would only print an error."""
    from godot._kinds import kind_of_container

    if container.is_read_only() and method != "make_read_only":
        raise TypeError(f"this {type(container).__name__} is read-only")
    parts = kind_of_container(container).parts
    if method in _STORING:
        entries: Iterable[Sequence[object]] = [arguments[-len(parts) :]]
    elif method in _STORING_MANY and isinstance(arguments[0], Iterable if len(parts) == 1 else Mapping):
        many: Any = arguments[0]
        entries = zip(many) if len(parts) == 1 else many.items()
    else:
        return
    try:
        for entry in entries:
            for part, value in zip(parts, entry, strict=True):
                part.fit(value)
    except TypeError as error:
        raise TypeError(f"this {type(container).__name__} is typed: {error}") from None


def take_back(loans: list[tuple[Any, Any, object]]) -> None:
    """Makes each list or dict hold what a call has left in the copy of it that the engine was given."""
    originals = {_native.identity(copy): original for original, copy, _ in loans}

    def restored(value: object, before: object) -> object:
        if (identity := _native.identity(value)) is not None:
            original = originals.get(identity, value)
            return value if isinstance(original, tuple) and value != original else original
        # An enum's member or a path comes back as a plain number or text.
        sent = (
            before
            if isinstance(before, list | tuple | dict | _native.Wrapper)
            else _native.coerce(before, godot.TYPE_MAX)
        )
        return before if type(sent) is type(value) and sent == value else value

    for original, copy, _ in loans:
        if isinstance(original, list):
            original[:] = map(restored, copy, chain(original, repeat(None)))
        elif isinstance(original, dict):
            keys = {key: key for key in original}
            now = {keys.get(key, key): value for key, value in zip(map(_as_key, copy), copy.values(), strict=True)}
            now = {key: restored(value, original.get(key)) for key, value in now.items()}
            original.clear()
            for key, value in now.items():
                original[key] = value


def _as_key(key: Any) -> object:
    return tuple(map(_as_key, key)) if isinstance(key, godot.Array) else key
