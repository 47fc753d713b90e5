"""The declared type of an export, or of a typed container's elements: what fits it, and how the editor shows it."""

import enum
import types
import typing
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, NamedTuple

import godot
from godot import _classes, _native
from godot._signatures import ANY, ARRAY, BYTES, DICTIONARY, INT, NIL, OBJECT, STRING
from godot.api import running

_PYTHON_TYPES: dict[type, str] = {
    str: "String",
    bytes: "PackedByteArray",
    list: "Array",
    tuple: "Array",
    dict: "Dictionary",
}
_PACKED_ELEMENTS = ("int", "int", "int", "float", "float", "String", "Vector2", "Vector3", "Color", "Vector4")


class PropertyInfo(NamedTuple):
    """A property, an argument or a result, as the engine describes one."""

    name: str
    type: int
    class_name: str = ""
    hint: int = 0
    hint_string: str = ""
    usage: int = 0


@dataclass(frozen=True)
class Kind:
    number: int = ANY
    """The Variant type."""
    cls: Any = None
    """The Python class, or a Script that an object must have."""
    parts: tuple["Kind", ...] = ()
    """A typed array's element, or a typed dictionary's key and value."""

    def fit(self, value: Any, loosely: bool = False) -> Any:
        """`value` as this type, or a TypeError. It converts as an assignment in GDScript does.

        `Object.set` converts `loosely`, by any constructor of the type, so that "12" is an int.
        """
        if self.number == ANY:
            return _native.coerce(value, ANY) if isinstance(value, list | dict | _native.Value) else value
        if self.number == OBJECT:
            return self._fit_object(value)
        if self.number in (ARRAY, DICTIONARY):
            return self._fit_container(value)
        if self.number == BYTES and self.cls is godot.PackedByteArray:
            return value if isinstance(value, self.cls) else self.cls(_native.convert(value, BYTES, loosely))
        value = _native.convert(value, self.number, loosely)
        try:
            return self.cls(value) if isinstance(self.cls, enum.EnumType) else value
        except ValueError:  # GDScript keeps a number that its enum has no name for, and so does a scene.
            return value

    def _fit_object(self, value: Any) -> Any:
        if value is None or (isinstance(self.cls, type) and isinstance(value, self.cls)):
            return value
        if isinstance(value, type):
            value = _native.coerce(value, OBJECT)  # A class stands for its script.
        if isinstance(value, godot.Object) and value.is_class(self._engine_name()):
            # Such as the editor's placeholder for a Python object, or an object of a class that has been reloaded.
            wanted, script = self._script(), value.get_script()
            while wanted is not None and script is not None and not _same_script(script, wanted):
                script = script.get_base_script()
            if wanted is None or script is not None:
                return value
        name = self.cls.__name__ if isinstance(self.cls, type) else self._title()
        raise TypeError(f"expected {name}, not {type(value).__name__}")

    def _fit_container(self, value: Any) -> Any:
        """One of the right type is shared, as in GDScript. Any other is copied, if all that it holds fits."""
        container: Any = godot.Array if self.number == ARRAY else godot.Dictionary
        if isinstance(value, container) and (not self.parts or typing_of(value) == self._typing()):
            return value.duplicate(True) if value.is_read_only() else value
        if self.number == DICTIONARY and self.parts and isinstance(value, Mapping):
            made = container({}, *self._typing())
            for key, item in value.items():
                made[self.parts[0].fit(key)] = self.parts[1].fit(item)
            return made
        if self.number == ARRAY and self.parts:
            items = value if isinstance(value, list | tuple | Set) else _native.convert(value, ARRAY, False)
            return container([self.parts[0].fit(item) for item in items], *self._typing())
        return _native.convert(value, self.number, False)

    def empty(self) -> Any:
        if isinstance(self.cls, enum.EnumType):
            members: list[object] = list(self.cls)
            return self.cls(0) if issubclass(self.cls, enum.Flag) else members[0]
        if self.number in (ANY, OBJECT):
            return None
        return self.fit({} if self.number == DICTIONARY else [] if self.number == ARRAY else self.cls())

    def info(self, name: str) -> PropertyInfo:
        if self.number == ANY:
            return PropertyInfo(name, NIL, usage=godot.PROPERTY_USAGE_NIL_IS_VARIANT)
        if self.number == OBJECT:
            is_node = godot.ClassDB.is_parent_class(self._engine_name(), "Node")
            hint = godot.PROPERTY_HINT_NODE_TYPE if is_node else godot.PROPERTY_HINT_RESOURCE_TYPE
            return PropertyInfo(name, OBJECT, self._engine_name(), hint, self._title())
        if isinstance(self.cls, enum.EnumType):
            hint = godot.PROPERTY_HINT_FLAGS if issubclass(self.cls, enum.Flag) else godot.PROPERTY_HINT_ENUM
            return PropertyInfo(name, self.number, "", hint, ",".join(map(_choice, self.cls)))
        if self.elements():
            elements = ";".join(
                f"{part.number}:" if BYTES <= part.number < ANY else element_hint(part.info(""))
                for part in self.elements()
            )
            return PropertyInfo(name, self.number, "", godot.PROPERTY_HINT_TYPE_STRING, elements)
        return PropertyInfo(name, self.number)

    def elements(self) -> tuple["Kind", ...]:
        """Its parts, or what a packed array holds."""
        if not BYTES <= self.number < ANY:
            return self.parts
        return (Kind(running.types[_PACKED_ELEMENTS[self.number - BYTES]]),)

    def _typing(self) -> tuple[Any, ...]:
        """What the constructor of a typed container takes after its contents."""
        facts: list[Any] = []
        for part in self.parts:
            name, script = (part._engine_name(), part._script()) if part.number == OBJECT else ("", None)
            facts += [NIL if part.number == ANY else part.number, godot.StringName(name), script]
        return tuple(facts)

    def _engine_name(self) -> str:
        if isinstance(self.cls, type):
            return self.cls.__engine_class__.__name__  # type: ignore[attr-defined, no-any-return]
        return str(self.cls if isinstance(self.cls, str) else self.cls.get_instance_base_type())

    def _script(self) -> Any:
        from godot._script import script_for  # It needs exports, which need this module.

        return script_for(self.cls) if isinstance(self.cls, type) else None if isinstance(self.cls, str) else self.cls

    def _title(self) -> str:
        """The nearest class that the editor knows by name."""
        script = self._script()
        while script is not None and not script.get_global_name():
            script = script.get_base_script()
        return self._engine_name() if script is None else str(script.get_global_name())


def _same_script(script: Any, other: Any) -> bool:
    return script is other or (hasattr(type(script), "source") and script._inherits_script(other))


def _choice(member: Any) -> str:
    return (
        str(member.value)
        if isinstance(member.value, str)
        else f"{godot.String(member.name).capitalize()}:{member.value}"
    )


def element_hint(info: PropertyInfo) -> str:
    return f"{info.type}{f'/{info.hint}' if info.hint else ''}:{info.hint_string}"


def kind_of(annotation: Any, names: dict[str, Any] | None = None) -> Kind | None:
    """None if Godot has no type for it. A type in quotes is looked up in `names`."""
    if isinstance(annotation, str | typing.ForwardRef):
        text = annotation if isinstance(annotation, str) else annotation.__forward_arg__
        return None if names is None else kind_of(eval(text, names), names)
    cls, arguments = typing.get_origin(annotation) or annotation, typing.get_args(annotation)
    if cls in (typing.Union, types.UnionType):
        others = [kind_of(each, names) for each in arguments if each is not types.NoneType]
        return others[0] if len(others) == 1 and others[0] and others[0].number == OBJECT else None
    if isinstance(cls, godot.Script):
        return Kind(OBJECT, cls)
    number = _number(cls)
    if number is None:
        return None
    if cls is tuple:
        arguments = arguments[:1] if arguments[1:] == (...,) else ()
    parts = tuple(kind_of(each, names) or Kind() for each in arguments)
    is_typed = len(parts) == {ARRAY: 1, DICTIONARY: 2}.get(number) and any(part.number != ANY for part in parts)
    return Kind(number, cls, parts if is_typed else ())


def _number(cls: Any) -> int | None:
    if cls in (object, Any):
        return ANY
    if not isinstance(cls, type):
        return None
    if issubclass(cls, _classes.Object):
        return OBJECT
    if issubclass(cls, enum.Enum):
        return INT if issubclass(cls, int) else STRING if issubclass(cls, str) else None
    if cls in (bool, int, float) or cls.__module__ == "godot":
        return running.types.get(cls.__name__)
    return running.types.get(_PYTHON_TYPES.get(cls, ""))


def has_quoted_type(annotation: Any) -> bool:
    return isinstance(annotation, str | typing.ForwardRef) or any(map(has_quoted_type, typing.get_args(annotation)))


def describe(name: str, annotation: Any) -> PropertyInfo:
    """An argument or a result. Anything that Godot has no type for is described as a Variant."""
    kind = kind_of(annotation) or Kind()
    if kind.number == OBJECT:
        return PropertyInfo(name, OBJECT, kind._engine_name())
    return kind.info(name) if kind.number == ANY else PropertyInfo(name, kind.number)


def typing_of(container: Any) -> tuple[Any, ...]:
    parts = [""] if isinstance(container, Sequence) else ["key_", "value_"]
    facts = ("builtin", "class_name", "script")
    return tuple(getattr(container, f"get_typed_{part}{fact}")() for part in parts for fact in facts)


def kind_of_container(container: Any) -> Kind:
    facts = typing_of(container)
    parts = []
    for number, name, script in (facts[start : start + 3] for start in range(0, len(facts), 3)):
        parts.append(Kind(OBJECT, script or str(name)) if number == OBJECT else Kind(number or ANY))
    return Kind(ARRAY if len(parts) == 1 else DICTIONARY, None, tuple(parts))
