"""`export`: a value that the scene saves and the inspector shows."""

import copy
import functools
import sys
from collections.abc import Callable
from typing import Any

import godot
from godot import _native
from godot._kinds import Kind, PropertyInfo, element_hint, has_quoted_type, kind_of
from godot._signatures import ARRAY, DICTIONARY, FLOAT, INT


class export:
    """A value that is saved with the scene and shown in the inspector. It can also stand above a `@property`."""

    def __init__(
        self,
        type: Any,
        default: Any = None,
        hint: int | None = None,
        usage: int | None = None,
        hint_string: str | None = None,
        *,
        range: tuple[float | str, ...] = (),
        group: str = "",
    ) -> None:
        self._type, self._given_default = type, default
        self._hint, self._usage, self._hint_string = hint, usage, hint_string
        self._range, self.group = range, group
        self._owner: Any = None
        self._name = ""
        if not has_quoted_type(type):  # Otherwise it may name the class that is still being defined.
            self.check()

    def check(self) -> None:
        """Raises TypeError if the declaration is wrong."""
        kind = self.kind
        if self._range:
            self._range_info()
        if self._given_default is not None:
            try:
                kind.fit(self._given_default)
            except (TypeError, ValueError) as error:
                raise TypeError(f"export() has a default that does not fit: {error}") from None

    @functools.cached_property
    def kind(self) -> Kind:
        names = None
        if self._owner is not None:
            module = sys.modules.get(self._owner.__module__)
            names = {**(vars(module) if module else {}), self._owner.__name__: self._owner}
        if (kind := kind_of(self._type, names)) is None:
            raise TypeError(f"export() cannot save a {self._type!r}: it takes Godot's types, and Python's basic ones")
        return kind

    def info(self, name: str) -> PropertyInfo:
        info = self._range_info()._replace(name=name) if self._range else self.kind.info(name)
        usage = godot.PROPERTY_USAGE_DEFAULT if self._usage is None else self._usage
        return info._replace(
            hint=info.hint if self._hint is None else self._hint,
            hint_string=info.hint_string if self._hint_string is None else self._hint_string,
            usage=usage | info.usage | godot.PROPERTY_USAGE_SCRIPT_VARIABLE,
        )

    def _range_info(self) -> PropertyInfo:
        """The range of an array is that of its elements."""
        kind = self.kind
        number = kind.elements()[0].number if len(kind.elements()) == 1 else kind.number
        limits = [each for each in self._range if not isinstance(each, str)]
        if (
            number not in (INT, FLOAT)
            or len(limits) not in (2, 3)
            or tuple(limits) != tuple(self._range[: len(limits)])
        ):
            raise TypeError("export() takes range=(least, most) or (least, most, step), and only for numbers")
        text = ",".join(each if isinstance(each, str) else str(float(each)) for each in self._range)
        info = PropertyInfo("", number, "", godot.PROPERTY_HINT_RANGE, text)
        if number == kind.number:
            return info
        return PropertyInfo("", kind.number, "", godot.PROPERTY_HINT_TYPE_STRING, element_hint(info))

    @functools.cached_property
    def _default(self) -> Any:
        return self.kind.empty() if self._given_default is None else self.kind.fit(self._given_default)

    def default(self) -> Any:
        """Each instance gets its own copy of a vector or a list."""
        if not isinstance(self._default, _native.Value):
            return self._default
        if godot.typeof(self._default) in (ARRAY, DICTIONARY):
            return self._default.duplicate(True)  # type: ignore[attr-defined]
        return self._default.duplicate() if hasattr(self._default, "duplicate") else _native.copied(self._default)

    def assigned(self, value: Any) -> Any:
        """What the export holds after `thing.name = value`."""
        try:
            return self.kind.fit(value)
        except TypeError as error:
            raise TypeError(f"{self._owner.__name__}.{self._name}: {error}") from None

    def __set_name__(self, owner: type, name: str) -> None:
        mine = self._named(owner, name)
        # A value of exactly this class needs no converting, so the native code stores it without asking.
        exact = self._type if self._type in (bool, int, float, str) or _is_copied(self._type) else None
        setattr(owner, name, _native.ExportField(name, exact, mine))

    def _named(self, owner: type, name: str) -> "export":
        mine = copy.copy(self)
        mine._owner, mine._name = owner, name
        return mine

    def __call__(self, accessor: property | Callable[..., Any]) -> "ExportedProperty":
        return ExportedProperty(accessor if isinstance(accessor, property) else property(accessor), self)


def _is_copied(cls: Any) -> bool:
    """A vector, a colour or the like."""
    is_value = isinstance(cls, type) and issubclass(cls, _native.Value)
    return is_value and not hasattr(cls, "__len__") and cls is not godot.String


class ExportedProperty(property):
    def __init__(self, plain: property, declared: export) -> None:
        super().__init__(plain.fget, plain.fset, plain.fdel)
        self.declared = declared

    def __set_name__(self, owner: type, name: str) -> None:
        self.declared = self.declared._named(owner, name)

    def __get__(self, instance: Any, owner: type | None = None, /) -> Any:
        """A vector is handed out as a copy that writes back, so that `self.aim.x = 3` calls the setter."""
        if instance is None:
            return self
        return _native.copied(super().__get__(instance, owner), instance, self.declared._name)

    def __set__(self, instance: Any, value: Any, /) -> None:
        super().__set__(instance, self.declared.assigned(value))

    def setter(self, fset: Callable[[Any, Any], None]) -> "ExportedProperty":
        return ExportedProperty(property(self.fget, fset, self.fdel), self.declared)


def group_headings(before: str, group: str) -> list[PropertyInfo]:
    """What to list between two exports, for the inspector to show the second in its group."""
    (old, _, old_part), (new, _, new_part) = before.partition("/"), group.partition("/")
    headings = []
    if new != old:
        headings.append(PropertyInfo(new, godot.TYPE_NIL, usage=godot.PROPERTY_USAGE_GROUP))
    if new_part != ("" if headings else old_part):
        headings.append(PropertyInfo(new_part, godot.TYPE_NIL, usage=godot.PROPERTY_USAGE_SUBGROUP))
    return headings
