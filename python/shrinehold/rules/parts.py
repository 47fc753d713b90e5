"""Walking through what an author has written."""

from collections.abc import Iterator

from msgspec.structs import astuple

from shrinehold.content.definition import HOLD_NOTHING, KeyPath, Part


def inner_parts(part: Part) -> Iterator[tuple[KeyPath, Part]]:
    """Those that it holds itself, each with the keys that lead to it."""
    for key, value in zip(part.__struct_encode_fields__, astuple(part), strict=True):
        if not value or type(value) in HOLD_NOTHING:
            continue
        if isinstance(value, Part):
            yield (key,), value
        elif isinstance(value, tuple | dict):
            for step, each in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(each, Part):
                    yield (key, step), each


def parts_within(part: Part, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Part]]:
    """Itself too."""
    yield path, part
    for steps, inner in inner_parts(part):
        yield from parts_within(inner, path + steps)
