"""The schemas that are published for editors and other validators."""

import json
from pathlib import Path

from shrinehold.content.checking.mod import Manifest
from shrinehold.content.checking.register import EXAMPLES, OTHER_NAMES
from shrinehold.content.form.schema import Schema, SchemaWriter
from shrinehold.content.form.shapes import shape_of
from shrinehold.content.kinds import KINDS
from shrinehold_tools.examples import example_shape


def content_schema() -> Schema:
    writer = SchemaWriter(edits=True)
    lists = {
        kind: (f"A list of {kind.replace('_', ' ')}.", writer.definition(shape_of(declared)))
        for kind, declared in KINDS.items()
    }
    lists |= {name: (f"Another name for `{kind}`.", lists[kind][1]) for name, kind in OTHER_NAMES.items()}
    lists[EXAMPLES] = ("Tests for `shrinehold try`. They are no part of the game.", writer.complete(example_shape()))
    properties = {
        key: {"description": description, "type": ["array", "null"], "items": entry}
        for key, (description, entry) in lists.items()
    }
    body: Schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    body["patternProperties"] = {r"^(\.|x-)": {"description": "Only holds an anchor."}}
    return writer.document("A Shrinehold content file", body)


def mod_schema() -> Schema:
    writer = SchemaWriter()
    return writer.document("A Shrinehold mod.yaml", writer.complete(shape_of(Manifest)))


def schema_files() -> dict[str, str]:
    schemas = {"content.schema.json": content_schema(), "mod.schema.json": mod_schema()}
    return {name: json.dumps(schema, indent=1, ensure_ascii=False) + "\n" for name, schema in schemas.items()}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in schema_files().items():
        (folder / name).write_bytes(text.encode())
