"""Where a shape's JSON Schema refuses some data."""

from itertools import islice
from typing import Any

from shrinehold.content.form.schema import Schema, SchemaWriter
from shrinehold.content.form.shapes import Shape

Steps = list[str | int]


class Validator:
    def __init__(self, schema: Schema) -> None:
        import jsonschema_rs  # A game that starts with no mods does not wait for it.

        self._compiled = jsonschema_rs.Draft202012Validator(schema)
        self.accepts = self._compiled.is_valid

    def refusals(self, data: Any, most: int) -> list[Steps]:
        if self.accepts(data):
            return []
        return [error.instance_path for error in islice(self._compiled.iter_errors(data), most)]


_validators: dict[tuple[Shape, bool], Validator] = {}


def validator(shape: Shape, definition: bool, schema: Schema | None = None) -> Validator:
    """Each is made once, from `schema` if that has been written already."""
    if (shape, definition) not in _validators:
        _validators[shape, definition] = Validator(schema or schema_of(shape, definition))
    return _validators[shape, definition]


def schema_of(shape: Shape, definition: bool) -> Schema:
    writer = SchemaWriter()
    return writer.document("", writer.definition(shape) if definition else writer.complete(shape))
