"""Where a schema refuses some data.

jsonschema-rs is many times as fast as jsonschema. An exported game has only jsonschema, as the other is 17 MB and
comes without the licences of what it is made from. A game that starts with no mods waits for neither import.
"""

import functools
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from shrinehold.content.form.schema import Schema, SchemaWriter
from shrinehold.content.form.shapes import Shape

Steps = list[str | int]
Validator = Callable[[Any], list[Steps]]

KEPT_VERDICTS = 20_000


@functools.cache
def validator(shape: Shape, definition: bool) -> Validator:
    writer = SchemaWriter()
    schema = writer.document("", writer.definition(shape) if definition else writer.complete(shape))
    try:
        return quick_validator(schema)
    except ImportError:
        return plain_validator(schema)


def quick_validator(schema: Schema) -> Validator:
    import jsonschema_rs

    made = jsonschema_rs.Draft202012Validator(schema)
    return lambda data: [] if made.is_valid(data) else [error.instance_path for error in made.iter_errors(data)]


def plain_validator(schema: Schema) -> Validator:
    """It remembers its verdicts, so that a running game validates only what an edit has changed."""
    made = _plain_class()(schema)

    @functools.lru_cache(maxsize=KEPT_VERDICTS)
    def refusals(text: str) -> list[Steps]:
        return [list(error.absolute_path) for error in made.iter_errors(json.loads(text))]

    return lambda data: refusals(json.dumps(data))


@functools.cache
def _plain_class() -> Any:
    import jsonschema

    def pattern(_: object, expression: str, text: object, __: object) -> Iterator[jsonschema.ValidationError]:
        """In a schema `$` is the very end, where Python's also fits before a last line break."""
        if isinstance(text, str) and not re.search(re.sub(r"\$$", r"\\Z", expression), text):
            yield jsonschema.ValidationError(expression)

    return jsonschema.validators.extend(jsonschema.Draft202012Validator, {"pattern": pattern})  # type: ignore[no-untyped-call]
