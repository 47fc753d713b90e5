"""`exposed`, `export` and `signal`: how a class tells Godot about itself."""

import copy
import enum
import inspect
import typing
from collections.abc import Callable
from typing import Any, NamedTuple

import godot
from godot import _classes, _native
from godot._signatures import ANY, ARRAY, DICTIONARY, INT, NIL, OBJECT, STRING
from godot.api import running

_PYTHON_TYPES: dict[object, str] = {
    str: "String",
    bytes: "PackedByteArray",
    list: "Array",
    tuple: "Array",
    dict: "Dictionary",
}


class PropertyInfo(NamedTuple):
    """A property, an argument or a result, as the engine describes one."""

    name: str
    type: int
    class_name: str = ""
    hint: int = 0
    hint_string: str = ""
    usage: int = 0


def exposed(cls: type | None = None, /, *, tool: bool = False) -> Any:
    """Marks the class that a file attaches to a node. With `tool=True` it also runs in the editor."""

    def expose(cls: Any) -> Any:
        if not (isinstance(cls, type) and issubclass(cls, _classes.Object)):
            raise TypeError(f"@exposed needs a class that extends one of Godot's, such as Node; {cls!r} does not")
        cls._exposed_as_tool = tool  # type: ignore[attr-defined]
        return cls

    return expose if cls is None else expose(cls)


def is_exposed(cls: object) -> bool:
    return isinstance(cls, type) and "_exposed_as_tool" in vars(cls)


def type_number(kind: object) -> int | None:
    """The Variant type that stands for a Python type, if one does."""
    kind = typing.get_origin(kind) or kind
    if kind in (object, Any):
        return ANY
    if not isinstance(kind, type):
        return None
    if issubclass(kind, _classes.Object):
        return OBJECT
    if issubclass(kind, enum.Enum):
        return INT if issubclass(kind, int) else STRING if issubclass(kind, str) else None
    if kind in (bool, int, float) or kind.__module__ == "godot":
        return running.types.get(kind.__name__)
    return running.types.get(_PYTHON_TYPES.get(kind, ""))


def describe(name: str, kind: Any) -> PropertyInfo:
    """Anything that Godot has no type for is described as a Variant."""
    number = type_number(kind) or ANY
    if number == ANY:
        return PropertyInfo(name, NIL, usage=godot.PROPERTY_USAGE_NIL_IS_VARIANT)
    if number == OBJECT:
        base = kind._engine_class.__name__
        hint = godot.PROPERTY_HINT_NODE_TYPE if issubclass(kind, godot.Node) else godot.PROPERTY_HINT_RESOURCE_TYPE
        return PropertyInfo(name, OBJECT, base, hint, base)
    if isinstance(kind, enum.EnumType):
        choices = (f"{member.name}:{member.value}" if number == INT else member.value for member in kind)  # type: ignore[var-annotated]
        hint = godot.PROPERTY_HINT_FLAGS if issubclass(kind, enum.Flag) else godot.PROPERTY_HINT_ENUM
        return PropertyInfo(name, number, "", hint, ",".join(choices))
    if number == ARRAY and typing.get_args(kind) and (element := describe("", typing.get_args(kind)[0])).type:
        elements = f"{element.type}/{element.hint}:{element.hint_string}"
        return PropertyInfo(name, ARRAY, "", godot.PROPERTY_HINT_TYPE_STRING, elements)
    return PropertyInfo(name, number)


class export:
    """A value that is saved with the scene and shown in the inspector. It can also stand above a `@property`."""

    def __init__(
        self,
        type: Any,
        default: Any = None,
        hint: int | None = None,
        usage: int | None = None,
        hint_string: str | None = None,
    ) -> None:
        number = type_number(type)
        if number is None:
            raise TypeError(f"export() cannot save a {type!r}: it takes Godot's types, and Python's basic ones")
        self.kind, self.number = type, number
        self.has_default = default is not None
        try:
            self._default = self.fit(default) if self.has_default else _empty(type, number)
        except (TypeError, ValueError) as error:
            raise TypeError(f"export() has a default that does not fit: {error}") from None
        info = describe("", type)
        self.info = info._replace(
            hint=info.hint if hint is None else hint,
            hint_string=info.hint_string if hint_string is None else hint_string,
            usage=(godot.PROPERTY_USAGE_DEFAULT if usage is None else usage)
            | info.usage
            | godot.PROPERTY_USAGE_SCRIPT_VARIABLE,
        )

    def fit(self, value: Any) -> Any:
        """`value` as the declared type. Raises TypeError or ValueError if it is not one."""
        value = _native.coerce(value, self.number)
        if isinstance(self.kind, enum.EnumType):
            return self.kind(value)
        if self.number == OBJECT and not isinstance(value, self.kind._engine_class | None):
            raise TypeError(f"expected {self.kind.__name__}, not {type(value).__name__}")
        return value

    def default(self) -> Any:
        """Each instance gets its own copy of a vector or a list."""
        if self.number in (ARRAY, DICTIONARY):
            return self._default.duplicate(True)
        return copy.copy(self._default) if isinstance(self._default, _native.Value) else self._default

    def __call__(self, accessor: property | Callable[..., Any]) -> "ExportedProperty":
        return ExportedProperty(accessor if isinstance(accessor, property) else property(accessor), self)


def _empty(kind: Any, number: int) -> Any:
    if isinstance(kind, enum.EnumType):
        members: list[object] = list(kind)
        return kind(0) if issubclass(kind, enum.Flag) else members[0]
    return None if number in (ANY, OBJECT) else _native.coerce((typing.get_origin(kind) or kind)(), number)


class ExportedProperty(property):
    def __init__(self, plain: property, declared: export) -> None:
        super().__init__(plain.fget, plain.fset, plain.fdel)
        self.declared = declared

    def setter(self, fset: Callable[[Any, Any], None]) -> "ExportedProperty":
        return ExportedProperty(property(self.fget, fset, self.fdel), self.declared)


class signal:
    """A signal. Keywords declare its arguments for the editor: `hit = signal(damage=int)`."""

    def __init__(self, name: Any = None, **arguments: Any) -> None:
        self.name = name if isinstance(name, str) else ""
        if name is not None and not self.name:
            arguments = {"name": name, **arguments}
        self.arguments = [describe(argument, kind) for argument, kind in arguments.items()]

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = self.name or attribute
        setattr(owner, attribute, _native.SignalField(self.name))
        setattr(owner, "_own_signals", [*vars(owner).get("_own_signals", []), self])  # noqa: B010


def describe_function(name: str, function: Callable[..., Any]) -> tuple[PropertyInfo, list[PropertyInfo]]:
    """A method's result, under the method's name, and its arguments."""
    signature = inspect.signature(function)
    positional = [each for each in signature.parameters.values() if each.kind <= each.POSITIONAL_OR_KEYWORD]
    result = (
        PropertyInfo(name, NIL) if signature.return_annotation is None else describe(name, signature.return_annotation)
    )
    return result, [describe(each.name, each.annotation) for each in positional[1:]]
