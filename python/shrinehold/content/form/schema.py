"""JSON Schemas (2020-12) from shapes.

A mapping has two definitions: its keys, any of which may be left out or `null` beside `extends` or `patch`; and
`<name>.whole`, which adds what is required. Unions dispatch with `if`, as `oneOf` is slow and explains nothing.
"""

from collections.abc import Callable, Mapping
from typing import Any

from shrinehold.content.definition import ID_PATTERN, MAX_ID_LENGTH
from shrinehold.content.form.shapes import Choice, Either, Field, Flag, Many, Number, Record, Shape, Table, Text, Words

Schema = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
PRESENT: Schema = {"not": {"type": "null"}}
AN_ID = Text(ID_PATTERN, longest=MAX_ID_LENGTH)
INHERITANCE = {
    "extends": Field(
        Either((AN_ID, Many(AN_ID, 1))),
        "The id of a definition to inherit from, or a list of them, merged from left to right. "
        "Mappings merge key by key, and `null` removes an inherited key. A list replaces the inherited one, "
        "and `{add: [...], remove: [...]}` in its place changes it.",
        required=False,
    ),
    "patch": Field(
        AN_ID,
        "The id of a definition of the game or of an earlier mod, to change by the same merge. It replaces `id`.",
        required=False,
    ),
    "abstract": Field(Flag(), "Makes it a template for `extends`: it may lack keys, and is not in the game.", False),
    "remove": Field(Flag(), "Beside `patch`, takes that definition out of the game.", required=False),
}
IS_TEMPLATE: Schema = {"required": ["abstract"], "properties": {"abstract": {"const": True}}}
IS_EDIT: Schema = {"type": "object", "minProperties": 1, "propertyNames": {"enum": ["add", "remove"]}}


class SchemaWriter:
    def __init__(self, edits: bool = False) -> None:
        """With `edits` it describes files, where `add` and `remove` may stand for a list. Merging leaves none."""
        self._edits = edits
        self.definitions: dict[str, Schema] = {}
        self._names: dict[Shape, str] = {}

    def document(self, title: str, body: Schema) -> Schema:
        return {"$schema": DIALECT, "title": title, **body, "$defs": dict(sorted(self.definitions.items()))}

    def complete(self, shape: Shape) -> Schema:
        """For a value that inherits nothing, such as an entry of a list."""
        whole = self.whole(shape)
        if not isinstance(shape, Record | Choice | Table | Either):
            return self.value(shape, nullable=False)
        return {"allOf": [self.value(shape, nullable=False), *filter(None, [whole])], **PRESENT}

    def definition(self, shape: Shape) -> Schema:
        """For an entry of a kind's list."""
        assert isinstance(shape, Record | Choice)
        return {
            "type": "object",
            "allOf": [self._keys(shape, INHERITANCE)],
            "if": {"anyOf": [{"required": ["extends"]}, {"required": ["patch"]}, IS_TEMPLATE]},
            "then": {"if": {"required": ["patch"]}, "else": {"required": ["id"]}},
            "else": self.whole(shape),
        }

    def value(self, shape: Shape, nullable: bool = True) -> Schema:
        null = ["null"] if nullable else []
        match shape:
            case Text():
                # Other validators read `name: 1984` as a number. We keep it as typed.
                limits = _set(pattern=shape.pattern, minLength=shape.shortest, maxLength=shape.longest)
                limits |= _set(examples=list(shape.such_as) or None)
                return {"type": ["string", "number", "boolean", *null], **limits}
            case Words():
                return {"enum": [*shape.words, *([None] if nullable else [])]}
            case Number():
                limits = _set(minimum=shape.least, exclusiveMinimum=shape.above)
                limits |= _set(maximum=shape.most, exclusiveMaximum=shape.below)
                return {"type": ["integer" if shape.whole else "number", *null], **limits}
            case Flag():
                return {"type": ["boolean", *null]}
            case Many():
                limits = _set(minItems=shape.fewest, maxItems=shape.most)
                return {"type": ["array", *null], "items": self.complete(shape.item), **limits}
            case Table():
                return {"type": ["object", *null], **self._table(shape)}
            case Record() | Choice():
                return self._refer(shape, "", lambda: self._keys(shape, {}))
            case Either():
                return self._either(shape.options, nullable)

    def whole(self, shape: Shape) -> Schema:
        match shape:
            case Record():
                return self._refer(shape, ".whole", lambda: self._required(shape))
            case Choice():
                return self._refer(shape, ".whole", lambda: self._required_by_sort(shape))
            case Table():
                return _set(minProperties=shape.fewest, additionalProperties=self.whole(shape.value) or None)
            case Many() if self._edits:
                return {"maxProperties": 0}
            case Either():
                mappings = [each for each in shape.options if isinstance(each, Record | Choice | Table)]
                return next(filter(None, map(self.whole, mappings or shape.options)), {})
        return {}

    def _required(self, record: Record) -> Schema:
        nested = {
            key: {**self.whole(each.shape), **(PRESENT if each.required else {})} for key, each in record.fields.items()
        }
        required = [key for key, each in record.fields.items() if each.required]
        return {"required": required, "properties": {key: schema for key, schema in nested.items() if schema}}

    def _required_by_sort(self, choice: Choice) -> Schema:
        forms = {tag: self.whole(form) for tag, form in choice.forms.items()}
        return {"required": [choice.key], "allOf": _cases(choice.key, forms)}

    def _keys(self, shape: Record | Choice, extra: Mapping[str, Field]) -> Schema:
        body: Schema
        if isinstance(shape, Record):
            properties = {key: self._field(key, each) for key, each in {**shape.fields, **extra}.items()}
            body = {"description": shape.description, "type": ["object", "null"], "properties": properties}
            return body | {"additionalProperties": False}
        tag = {
            "description": "Which sort this is. It decides what other keys there may be.",
            "enum": list(shape.forms),
            "enumDescriptions": [form.description for form in shape.forms.values()],
        }
        forms = {name: self._keys(form, extra) if extra else self.value(form) for name, form in shape.forms.items()}
        body = {"type": ["object", "null"], "properties": {shape.key: tag}, "allOf": _cases(shape.key, forms)}
        return body | self._inheriting(shape, forms) if extra else body

    def _inheriting(self, shape: Choice, forms: dict[str, Schema]) -> Schema:
        """A child may leave its sort to its parent, or change it and remove the keys of the parent's sort."""
        every: dict[str, list[Schema]] = {}
        for form in forms.values():
            for key, schema in form["properties"].items():
                if schema not in every.setdefault(key, []):
                    every[key].append(schema)
        for form in forms.values():
            if foreign := sorted(every.keys() - form["properties"].keys()):
                form["patternProperties"] = {f"^({'|'.join(foreign)})$": {"type": "null"}}
        any_sort = {
            key: each[0] if len(each) == 1 else {"description": each[0]["description"], "anyOf": each}
            for key, each in every.items()
        }
        return {"if": {"required": [shape.key]}, "else": {"properties": any_sort, "additionalProperties": False}}

    def _field(self, key: str, field: Field) -> Schema:
        schema = self.value(field.shape) if field in INHERITANCE.values() else self._or_edit(field.shape)
        if isinstance(field.shape, Many | Table | Either):
            # These are long, and many declarations have the same.
            name = next((name for name, known in self.definitions.items() if known == schema), key)
            while self.definitions.setdefault(name, schema) != schema:
                name += "_"
            schema = {"$ref": f"#/$defs/{name}"}
        return {"description": field.description, **schema, **_set(default=field.default)}

    def _or_edit(self, shape: Shape) -> Schema:
        options = shape.options if isinstance(shape, Either) else (shape,)
        if not (self._edits and (many := next((each for each in options if isinstance(each, Many)), None))):
            return self.value(shape)
        add = {"description": "Entries to put at the end of the inherited list."}
        remove = {"description": "Entries to take out of it. Of a mapping, enough keys to tell which."}
        keys = {"add": add | self.value(Either((many.item, Many(many.item)))), "remove": remove}
        if any(isinstance(each, Record | Choice | Table) for each in options):
            return {"if": IS_EDIT, "then": {"properties": keys}, "else": self.value(shape)}
        edit = {"minProperties": 1, "properties": keys, "additionalProperties": False}
        return {"if": {"type": "object"}, "then": edit, "else": self.value(shape)}

    def _table(self, shape: Table) -> Schema:
        value, most = self._or_edit(shape.value), _set(maxProperties=shape.most)
        if isinstance(shape.key, Text):
            return {"propertyNames": self.value(shape.key, nullable=False), "additionalProperties": value, **most}
        properties = {word: {"description": f"The entry for `{word}`.", **value} for word in shape.key.words}
        return {"properties": properties, "additionalProperties": False, **most}

    def _either(self, options: tuple[Shape, ...], nullable: bool) -> Schema:
        for kind, classes in (("array", Many), ("object", Record | Choice | Table)):
            if len(options) > 1 and (found := next((each for each in options if isinstance(each, classes)), None)):
                rest = tuple(each for each in options if each is not found)
                return {"if": {"type": kind}, "then": self.value(found), "else": self._either(rest, nullable)}
        schemas = [self.value(each, nullable) for each in options]
        return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}

    def _refer(self, shape: Record | Choice, suffix: str, write: Callable[[], Schema]) -> Schema:
        if shape not in self._names:
            name = shape.name
            while name in self._names.values():
                name += "_"
            self._names[shape] = name
        name = self._names[shape] + suffix
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = write()
        return {"$ref": f"#/$defs/{name}"}


def _cases(key: str, forms: Mapping[str, Schema]) -> list[Schema]:
    return [
        {"if": {"type": "object", "required": [key], "properties": {key: {"const": tag}}}, "then": form}
        for tag, form in forms.items()
    ]


def _set(**keywords: Any) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
