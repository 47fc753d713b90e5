"""The shape of what may be written for a declaration. Schemas, messages and the reference all read these."""

import enum
import functools
import inspect
from collections.abc import Iterable
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, get_args, get_origin

import msgspec
from msgspec import inspect as types

from shrinehold.content.definition import ID_PATTERN, MAX_ID_LENGTH, Definition, class_path


class Text(msgspec.Struct, eq=False):
    pattern: str | None = None
    shortest: int | None = None
    longest: int | None = None
    refers_to: str | None = None
    # What its pattern allows, in an author's words.
    described_as: str | None = None
    any_id: bool = False
    such_as: tuple[str, ...] = ()


class Words(msgspec.Struct, eq=False):
    words: tuple[str, ...]


class Number(msgspec.Struct, eq=False):
    whole: bool
    least: float | None = None
    above: float | None = None
    most: float | None = None
    below: float | None = None


class Flag(msgspec.Struct, eq=False):
    pass


class Many(msgspec.Struct, eq=False):
    item: "Shape"
    fewest: int | None = None
    most: int | None = None


class Table(msgspec.Struct, eq=False):
    """A mapping whose values are all alike, such as a cost."""

    key: "Text | Words"
    value: "Shape"
    fewest: int | None = None
    most: int | None = None


class Field(msgspec.Struct, eq=False):
    shape: "Shape"
    description: str
    required: bool
    default: Any = None


@dataclass(eq=False)
class Record:
    declaration: type[msgspec.Struct]
    fields: dict[str, Field] = field(default_factory=dict)

    def __getstate__(self) -> dict[str, Any]:
        """A shape that comes from the cache imports each declaration only when it is asked for."""
        return {"_path": class_path(self.declaration), "fields": self.fields}

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name != "declaration":
                raise AttributeError(name)
            self.declaration = resolve_name(self._path)
            return self.declaration

    @property
    def name(self) -> str:
        return self.declaration.__name__

    @property
    def description(self) -> str:
        return " ".join(inspect.cleandoc(self.declaration.__doc__ or "").split("\n\n")[0].split())


@dataclass(eq=False)
class Choice:
    """Records that one key tells apart, such as effects by `do`."""

    key: str
    forms: dict[str, Record]

    @property
    def name(self) -> str:
        """After the class that they all derive from."""
        first, *others = (form.declaration for form in self.forms.values())
        common = next(base for base in first.__mro__[1:] if all(issubclass(other, base) for other in others))
        return common.__name__.removeprefix("Base")


class Either(msgspec.Struct, eq=False):
    """Shapes that YAML itself tells apart, such as one word or a list of them."""

    options: "tuple[Shape, ...]"


Shape = Text | Words | Number | Flag | Many | Table | Record | Choice | Either

_inspected: dict[Any, types.Type] = {}
_records: dict[type, Record] = {}
_choices: dict[tuple[Record, ...], Choice] = {}


@functools.cache
def shape_of(declaration: Any) -> Shape:
    return _records.get(declaration) or _shape(_inspected.get(declaration) or types.type_info(declaration))


def inspect_together(declarations: Iterable[Any]) -> None:
    """Spares `shape_of` from going through the rules language anew for each of them."""
    fresh = [each for each in declarations if each not in _inspected]
    _inspected.update(zip(fresh, types.multi_type_info(fresh), strict=True))


def forms_of(shape: Shape) -> list[Record]:
    return list(shape.forms.values()) if isinstance(shape, Choice) else [shape] if isinstance(shape, Record) else []


def is_definition(shape: Shape) -> bool:
    return any(issubclass(form.declaration, Definition) for form in forms_of(shape))


def inner(shape: Shape) -> list[Shape]:
    match shape:
        case Many():
            return [shape.item]
        case Table():
            return [shape.key, shape.value]
        case Record():
            return [each.shape for each in shape.fields.values()]
        case Choice():
            return list(shape.forms.values())
        case Either():
            return list(shape.options)
    return []


def within(*shapes: Shape) -> list[Shape]:
    """These shapes and all that can stand inside them, each once."""
    found, seen = list(shapes), set(shapes)
    for shape in found:
        found += (new := [each for each in dict.fromkeys(inner(shape)) if each not in seen])
        seen.update(new)
    return found


def _shape(info: types.Type, dialect: Any = None) -> Shape:
    match info:
        case types.Metadata(extra={"from_dialect": table}):
            return shape_of(dialect.declaration_of(table))
        case types.Metadata(extra={"refers_to": kind, "such_as": such_as}):
            return Text(ID_PATTERN, longest=MAX_ID_LENGTH, refers_to=kind, such_as=such_as)
        case types.Metadata(extra={"described_as": words}, type=types.StrType() as text):
            return Text(text.pattern, text.min_length, text.max_length, described_as=words)
        case types.Metadata(extra={"any_id": True}, type=types.StrType() as text):
            return Text(text.pattern, text.min_length, text.max_length, any_id=True)
        case types.Metadata():
            return _shape(info.type, dialect)
        case types.StrType():
            return Text(info.pattern, info.min_length, info.max_length)
        case types.LiteralType():
            return Words(tuple(map(str, info.values)))
        case types.EnumType() if issubclass(info.cls, enum.StrEnum):
            return Words(tuple(each.value for each in info.cls))
        case types.IntType() | types.FloatType():
            return Number(isinstance(info, types.IntType), info.ge, info.gt, info.le, info.lt)
        case types.BoolType():
            return Flag()
        case types.VarTupleType() | types.ListType():
            return Many(_shape(info.item_type, dialect), info.min_length, info.max_length)
        case types.TupleType():
            return Many(_shape(info.item_types[0], dialect), len(info.item_types), len(info.item_types))
        case types.DictType() if isinstance(key := _shape(info.key_type, dialect), Text | Words):
            return Table(key, _shape(info.value_type, dialect), info.min_length, info.max_length)
        case types.StructType():
            return _record(info)
        case types.UnionType():
            return _union([each for each in info.types if not isinstance(each, types.NoneType)], dialect)
    raise TypeError(f"content cannot be declared as {info}")


def _record(info: types.StructType) -> Record:
    if info.cls not in _records:
        # Kept before it is filled in, as an effect may hold effects.
        record = _records[info.cls] = Record(get_origin(info.cls) or info.cls)
        dialect = _dialect_of(info.cls)
        if info.tag_field is not None:
            record.fields[info.tag_field] = Field(Words((str(info.tag),)), record.description, required=True)
        for each in info.fields:
            default = each.default if each.default_factory is msgspec.NODEFAULT else each.default_factory()
            default = None if each.required else msgspec.to_builtins(default)
            shape = _shape(each.type, dialect)
            record.fields[each.encode_name] = Field(shape, _description(each.type), each.required, default)
    return _records[info.cls]


def _dialect_of(declaration: Any) -> Any:
    """Its own, or that of a type argument of it or of a base class."""
    bases = [base for each in getattr(declaration, "__mro__", ()) for base in vars(each).get("__orig_bases__", ())]
    holders = [declaration, *(each for generic in (declaration, *bases) for each in get_args(generic))]
    return next((each.dialect for each in holders if hasattr(each, "dialect")), None)


def _union(members: list[types.Type], dialect: Any) -> Shape:
    structs = [each for each in members if isinstance(each, types.StructType)]
    if len(structs) < 2:
        options = [_shape(each, dialect) for each in members]
    else:
        forms = {str(each.tag): _record(each) for each in structs}
        choice = _choices.setdefault(tuple(forms.values()), Choice(str(structs[0].tag_field), forms))
        options = [choice, *(_shape(each, dialect) for each in members if not isinstance(each, types.StructType))]
    return options[0] if len(options) == 1 else Either(tuple(options))


def _description(info: types.Type) -> str:
    if isinstance(info, types.Metadata):
        return str((info.extra_json_schema or {}).get("description") or _description(info.type))
    if isinstance(info, types.UnionType):
        return next(filter(None, map(_description, info.types)), "")
    return ""
