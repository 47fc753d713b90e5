"""Walking through what an author has written."""

from collections.abc import Iterator

from shrinehold.content.definition import KeyPath, Part


def inner_parts(part: Part) -> Iterator[tuple[KeyPath, Part]]:
    """Those that it holds itself, each with the keys that lead to it."""
    for name, key in zip(part.__struct_fields__, part.__struct_encode_fields__, strict=True):
        value = getattr(part, name)
        if isinstance(value, Part):
            yield (key,), value
        elif value and isinstance(value, tuple | dict):
            for step, each in value.items() if isinstance(value, dict) else enumerate(value):
                if isinstance(each, Part):
                    yield (key, step), each


def parts_within(part: Part, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Part]]:
    """Itself too."""
    yield path, part
    for steps, inner in inner_parts(part):
        yield from parts_within(inner, path + steps)
