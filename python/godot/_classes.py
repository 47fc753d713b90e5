"""The engine's classes, each made from the dump when it is first named."""

import inspect
from collections.abc import Callable, Generator
from typing import Any, ClassVar, Self

import godot
from godot import _native, _rpc, _signatures, _storing, _tasks
from godot._enums import add_enums
from godot.api import Entry, python_name, running, unpack

_made: dict[str, type["Object"]] = {}


class Object(_native.Wrapper):
    """The root of the engine's classes."""

    __module__ = "godot"
    __engine_class__: ClassVar[type["Object"]]
    """The nearest class that the engine itself knows."""
    _instantiable: ClassVar[bool] = True
    _known_attributes: ClassVar[set[str]]
    """Those of a script's own attributes that have been found to be no misspelt property."""

    def __init_subclass__(cls, native: bool = False, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if native:
            cls.__engine_class__ = cls
            return
        natives = [base for base in cls.__mro__ if is_native(base)]
        if strangers := [base for base in natives if not issubclass(natives[0], base)]:
            raise TypeError(f"{cls.__name__} cannot be both a {natives[0].__name__} and a {strangers[0].__name__}")
        _native.use_plain_attributes(cls)
        cls._known_attributes = set()
        for name, member in vars(cls).items():
            if inspect.iscoroutinefunction(member) and not name.startswith("__"):
                setattr(cls, name, _tasks.starting_at_once(member))

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        base = cls.__engine_class__
        if not base._instantiable:
            raise TypeError(f"{base.__name__} is abstract, or only the engine can make one")
        made: Self = _native.construct(base.__name__, base)
        if cls is not base:
            from godot._script import attach_class  # It is itself a subclass of one of these classes.

            attach_class(made, cls)
        return made

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self._init(*arguments, **keywords)

    def _init(self) -> None:
        """Godot's name for `__init__`. A script may define either."""

    def _notification(self, what: int) -> None: ...

    @classmethod
    def new(cls, *arguments: Any, **keywords: Any) -> Self:
        return cls(*arguments, **keywords)

    def __repr__(self) -> str:
        engine: Any = self
        return f"<{type(self).__name__}#{engine.get_instance_id()}>" if self else f"<freed {type(self).__name__}>"

    def __await__(self) -> Generator[Any, Any, Any]:
        """A timer, a tween or a GDScript coroutine can be awaited as it stands."""
        engine: Any = self
        for name in ("completed", "timeout", "finished"):
            if engine.has_signal(name):
                return _tasks.wait_for(godot.Signal(engine, name))
        raise TypeError(f"a {type(self).__name__} cannot be awaited; await one of its signals")

    def __reduce_ex__(self, protocol: object) -> Any:
        raise TypeError(f"a {type(self).__name__} lives in the engine, so Python cannot copy it; use duplicate()")


Object.__engine_class__ = Object


def is_native(cls: type) -> bool:
    return vars(cls).get("__engine_class__") is cls


def engine_class(name: str) -> Any:
    if name not in _made:
        entry = unpack(running.classes[name])
        cls: Any = Object
        if "inherits" in entry:
            contents = {"__module__": "godot", "_instantiable": entry["is_instantiable"]}
            cls = type(name, (engine_class(entry["inherits"]),), contents, native=True)
        _fill(cls, entry)
        _made.setdefault(name, cls)
    return _made[name]


def nearest_class(name: str) -> Any:
    """Another extension's classes are not in the dump. Their own members are still found by name."""
    while name and name not in running.classes:
        name = godot.ClassDB.get_parent_class(name)
    return engine_class(name or "Object")


def add_methods(cls: type, entries: list[Entry]) -> None:
    for entry in entries:
        name = python_name(entry["name"])
        method = _overridable if entry.get("is_virtual") else engine_method(cls, entry)
        setattr(cls, name, staticmethod(method) if entry["is_static"] else method)


def engine_method(owner: type | None, entry: Entry) -> Any:
    method = _native.Method(owner, entry["name"], entry)
    name = f"{owner.__name__}.{entry['name']}" if owner else entry["name"]
    if name in _storing.WRITERS:
        return _storing.checking(method, name)
    return _rpc.counting_as_the_scripts(method) if name == "Node.rpc_config" else method


def _overridable(self: object, *arguments: object) -> None:
    """Stands for each virtual, so that an override may call `super()`."""


def _fill(cls: type, entry: Entry) -> None:
    add_methods(cls, entry.get("methods", []))
    add_enums(cls, entry)
    for constant in entry.get("constants", []):
        setattr(cls, constant["name"], constant["value"])
    for signal in entry.get("signals", []):
        setattr(cls, signal["name"], _native.SignalField(signal["name"]))
    for prop in entry.get("properties", []):
        setattr(cls, python_name(prop["name"]), _property(cls, prop))


def _property(cls: type, entry: Entry) -> _native.Property:
    """A few properties have accessors that the engine keeps private. Those go by name."""
    name = entry["name"]

    def get(self: Any, *index: int) -> Any:
        return _made["Object"].get(self, name)  # type: ignore[attr-defined]

    def set_(self: Any, *index_and_value: Any) -> None:
        value = _native.coerce(index_and_value[-1], _signatures.variant_type(entry["type"]))
        _made["Object"].set(self, name, value)  # type: ignore[attr-defined]

    def accessor(role: str, by_name: Callable[..., Any]) -> object:
        method = getattr(cls, entry[role], None)
        return method if isinstance(method, _native.Method) else by_name

    setter = accessor("setter", set_) if entry.get("setter") else None
    return _native.Property(python_name(name), accessor("getter", get), setter, entry.get("index"))
