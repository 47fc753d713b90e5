"""Events from the plain data that a recording holds."""

import functools
from collections.abc import Iterator
from typing import Any

import msgspec

from shrinehold.core.game import Event
from shrinehold.core.mode import MODE_NAMES


def read_event(mode: str, data: dict[str, Any]) -> Event:
    """The mode's rules must have been imported. Raises KeyError or msgspec.ValidationError."""
    kind = _kinds(mode)[data["event"]]
    if not (types := _wrapping_fields(kind)):
        return msgspec.convert(data, kind)
    fields = {name: value for name, value in data.items() if name != "event"}
    return kind(
        **{
            name: read_event(mode, value) if types[name] is Event else msgspec.convert(value, types[name])
            for name, value in fields.items()
        }
    )


@functools.cache
def _kinds(mode: str) -> dict[str | int | None, type[Event]]:
    """Its own, and those that all modes share. Two modes may each have an event of one name."""
    shared, own = {}, {}
    for kind in _subclasses(Event):
        package, _, rest = kind.__module__.partition(".")
        if package == "shrinehold" and (owner := rest.partition(".")[0]) == mode:
            own[kind.__struct_config__.tag] = kind
        elif package == "shrinehold" and owner not in MODE_NAMES:
            shared[kind.__struct_config__.tag] = kind
    return {**shared, **own}


@functools.cache
def _wrapping_fields(kind: type[Event]) -> dict[str, Any]:
    """The types of its fields, if one of them holds any event, which msgspec cannot read by itself."""
    types = {each.name: each.type for each in msgspec.structs.fields(kind)}
    return types if Event in types.values() else {}


def _subclasses(kind: type[Event]) -> Iterator[type[Event]]:
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)
