"""Where a schema refuses some data."""

import functools
from collections.abc import Callable
from typing import Any

from shrinehold.content.form.schema import SchemaWriter
from shrinehold.content.form.shapes import Shape

Steps = list[str | int]
Validator = Callable[[Any], list[Steps]]


@functools.cache
def validator(shape: Shape, definition: bool) -> Validator:
    import jsonschema_rs  # A game that starts with no mods does not wait for it.

    writer = SchemaWriter()
    made = jsonschema_rs.Draft202012Validator(
        writer.document("", writer.definition(shape) if definition else writer.complete(shape))
    )
    return lambda data: [] if made.is_valid(data) else [error.instance_path for error in made.iter_errors(data)]
