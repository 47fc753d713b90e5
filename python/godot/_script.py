"""A `.py` file as one of the engine's Script resources."""

import inspect
import sys
import threading
from typing import Any, ClassVar

import godot
from godot import _classes, _importer, _native, _output, _rpc
from godot._declarations import describe_function, is_exposed
from godot._kinds import PropertyInfo
from godot._shape import Shape, class_on, shape_of
from godot._source import Source, source_at, source_of_class

_CLASS = "python_class"
"""The metadata by which a saved script with no file finds its class again."""
_OWN = ("new", "script", "free")
_constructing = threading.local()
_by_class: dict[type, "PythonScript"] = {}


class PythonScript(godot.ScriptExtension, native=True):  # type: ignore[call-arg]
    language: ClassVar[Any]
    empty: ClassVar["PythonScript"]
    """The script of scripts, which statics.c needs."""

    def __init__(self) -> None:
        self.file = ""
        self.text = ""
        self.placeholders: dict[int, bool] = {}
        """Whether each has been told that the script is broken."""
        self._source: Source | None = None

    def source(self) -> Source:
        """The file is run when it is first needed. Loading alone, as an export does, runs nothing."""
        if self._source is None and not self.file and self.has_meta(_CLASS):
            self._source = source_of_class(self.get_meta(_CLASS))
        if self._source is None:
            with (source := source_at(self.file)).starting():
                self._source = source
                source.scripts.add(self)
                if source.text != self.text or source.problem:
                    source.run(self.text)
        self._source.wait_for_class(self.text)
        return self._source

    def move_to(self, path: str) -> None:
        if path and not self.file:
            _native.attach_statics(self, self.empty, self.language)
        if path != self.file:
            self.file, self._source = path, None

    def shape(self) -> Shape | None:
        return shape_of(cls) if (cls := self.source().cls) else None

    def new(self, *arguments: object) -> object:  # type: ignore[override]
        """GDScript's `load("res://ball.py").new()`."""
        if problem := self.source().problem:
            raise TypeError(f"{self.source().path} cannot make an object: {problem}")
        return self.source().cls(*arguments)

    def static_method(self, name: str) -> Any:
        """The Script's own members come first, and asking for one must not run the file."""
        shape = None if name in _OWN or hasattr(godot.Script, name) or not name.isidentifier() else self.shape()
        return getattr(shape.cls, name) if shape and name in shape.statics else NotImplemented

    def static_member(self, name: str) -> Any:
        if name.isupper() and not hasattr(godot.Script, name) and (shape := self.shape()):
            return shape.constants().get(name, NotImplemented)
        return NotImplemented if self.static_method(name) is NotImplemented else godot.Callable(self, name)

    def __getattr__(self, name: str) -> Any:
        """So that Python too can write `load("res://item.py").make()`."""
        if name.startswith("_") or "file" not in vars(self) or (found := self.static_member(name)) is NotImplemented:
            raise AttributeError(f"this script has no static method or constant {name!r}")
        return self.static_method(name) if isinstance(found, godot.Callable) else found

    def require_findable(self) -> None:
        """Raises if a file that this is saved in could not be loaded again."""
        cls = self.source().cls
        if not self.file and not (self.has_meta(_CLASS) and "<locals>" not in self.get_meta(_CLASS)):
            name = cls.__qualname__ if cls else "a script with no file"
            raise TypeError(f"{name} could not be found again on loading; define it at the top level of a module")

    def refresh_placeholders(self) -> None:
        """In the editor, a placeholder stands in for the instance and keeps the scene's values.

        While the script is broken it also keeps values that the last good class had no export for, and a second
        update would drop those.
        """
        is_broken = bool(self.placeholders) and not self._is_valid()
        due = [handle for handle, was_broken in self.placeholders.items() if not (was_broken and is_broken)]
        self.placeholders.update(dict.fromkeys(due, is_broken))
        if due and self.shape():
            properties = godot.Array[Any]([self._category(), *self._get_script_property_list()])
            for handle in due:
                if handle in self.placeholders:
                    _native.update_placeholder(handle, properties, godot.Dictionary(self._defaults()))

    def _defaults(self) -> dict[str, Any]:
        return {name: each.default() for name, each in shape.exports.items()} if (shape := self.shape()) else {}

    def _category(self) -> dict[str, Any]:
        title = self.file.rpartition("/")[2]
        return PropertyInfo(title, godot.TYPE_NIL, hint_string=self.file, usage=godot.PROPERTY_USAGE_CATEGORY)._asdict()

    def _can_instantiate(self) -> bool:
        if getattr(_constructing, "cls", None):  # Code that is running asks for it, so also in the editor.
            return True
        if problem := self.source().problem:
            _output.complain(f"{self.source().path} cannot be attached: {problem}.", self.source().path)
        return not problem and (self._is_tool() or not godot.Engine.is_editor_hint())

    def _instance_create(self, for_object: Any) -> int:
        by_python = getattr(_constructing, "cls", None)
        _constructing.cls = None
        source = self.source()
        cls = by_python or source.cls
        if not isinstance(for_object, cls.__engine_class__):
            wanted, given = cls.__engine_class__.__name__, for_object.get_class()
            _output.complain(f"{source.path} extends {wanted}, so it cannot be attached to a {given}.", source.path)
            return 0
        shape = shape_of(cls)
        _native.set_class(for_object, class_on(cls, for_object.__engine_class__))
        handle = _native.attach(for_object, self, self.language, shape.table)
        source.instances[id(for_object)] = for_object
        shape.fill_defaults(for_object)
        try:
            if not by_python:
                for_object.__init__()
        except BaseException as error:
            _output.report(error)
        return handle

    def _placeholder_instance_create(self, for_object: Any) -> int:
        handle = _native.make_placeholder(self.language, self, for_object)
        self.placeholders[handle] = False
        self.refresh_placeholders()
        return handle

    def _placeholder_erased(self, placeholder: int) -> None:
        self.placeholders.pop(placeholder, None)

    def _is_placeholder_fallback_enabled(self) -> bool:
        return not self._is_valid()

    def _instance_has(self, object: Any) -> bool:
        return _native.script_of(object) is self

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _has_source_code(self) -> bool:
        return bool(self.text)

    def _get_source_code(self) -> str:
        return self.text

    def _set_source_code(self, code: str) -> None:
        self.text = code

    def _reload(self, keep_state: bool) -> int:
        if self._source is not None and not self.has_meta(_CLASS):
            self._source.run(self.text)
        return godot.OK if self._is_valid() else godot.ERR_PARSE_ERROR

    def _update_exports(self) -> None:
        self.refresh_placeholders()

    def _is_valid(self) -> bool:
        return not self.source().problem

    def _is_tool(self) -> bool:
        return bool(getattr(self.source().cls, "_exposed_as_tool", False))

    def _is_abstract(self) -> bool:
        return False

    def _get_global_name(self) -> str:
        from godot import _class_names  # Slow to import, and a game seldom asks.

        if not self.file.startswith(_importer.ROOT):
            return ""
        if godot.Engine.is_editor_hint():
            return _class_names.name_in_editor(self.file)
        return _class_names.wanted_name(cls.__name__, cls._exposed_name) if (cls := self.source().cls) else ""

    def _get_class_icon_path(self) -> str:
        from godot import _class_names

        return _class_names.icon_path(self.file, getattr(self.source().cls, "_exposed_icon", ""))

    def _get_rpc_config(self) -> Any:
        return _rpc.config_of(self)

    def _get_language(self) -> Any:
        return self.language

    def _get_instance_base_type(self) -> str:
        return cls.__engine_class__.__name__ if (cls := self.source().cls) else ""

    def _get_base_script(self) -> Any:
        parents = cls.__mro__[1:] if (cls := self.source().cls) else ()
        return next((script_for(parent) for parent in parents if is_exposed(parent)), None)

    def _inherits_script(self, script: Any) -> bool:
        mine, other = self.source().cls, script.source().cls if isinstance(script, PythonScript) else None
        return bool(mine and other and issubclass(mine, other))

    def _function(self, method: str) -> Any:
        """GDScript checks the arguments of `new()` against those of `_init`."""
        if (shape := self.shape()) is None:
            return None
        constructs = method == "_init" and shape.cls.__init__ is not _classes.Object.__init__
        return shape.cls.__init__ if constructs else shape.methods.get(method)

    def _has_method(self, method: str) -> bool:
        return self._function(method) is not None

    def _has_static_method(self, method: str) -> bool:
        return self.static_method(method) is not NotImplemented

    def _get_method_info(self, method: str) -> dict[str, Any]:
        if (function := self._function(method)) is None:
            return {}
        shape: Any = self.shape()
        info = _function_info(method, function)
        if method == "_init" or method in shape.statics:
            info["flags"] |= godot.METHOD_FLAG_STATIC
        return info

    def _get_script_method_list(self) -> list[Any]:
        return [self._get_method_info(name) for name in shape.methods] if (shape := self.shape()) else []

    def _has_script_signal(self, signal: str) -> bool:
        return (shape := self.shape()) is not None and signal in shape.signals

    def _get_script_signal_list(self) -> list[Any]:
        signals = shape.signals.values() if (shape := self.shape()) else ()
        return [_method_info(PropertyInfo(each.name, godot.TYPE_NIL), each.arguments) for each in signals]

    def _has_property_default_value(self, property: str) -> bool:
        return (shape := self.shape()) is not None and property in shape.exports

    def _get_property_default_value(self, property: str) -> Any:
        shape = self.shape()
        return shape.exports[property].default() if shape and property in shape.exports else None

    def _get_script_property_list(self) -> list[Any]:
        return [info._asdict() for info in shape.properties()] if (shape := self.shape()) else []

    def _get_members(self) -> list[Any]:
        return [godot.StringName(name) for name in shape.exports] if (shape := self.shape()) else []

    def _get_constants(self) -> dict[str, Any]:
        """A broken script's placeholder reads its defaults from these. It would otherwise save each as null."""
        constants = shape.constants() if (shape := self.shape()) else {}
        return constants if self._is_valid() else constants | self._defaults()

    def _get_member_line(self, member: str) -> int:
        shape = self.shape()
        return (
            inspect.unwrap(shape.methods[member]).__code__.co_firstlineno if shape and member in shape.methods else -1
        )


def _method_info(result: PropertyInfo, arguments: list[PropertyInfo]) -> dict[str, Any]:
    return {"name": result.name, "return": result._asdict(), "args": [argument._asdict() for argument in arguments]}


def _function_info(name: str, function: Any) -> dict[str, Any]:
    inner = inspect.unwrap(function)
    vararg = godot.METHOD_FLAG_VARARG if inner.__code__.co_flags & inspect.CO_VARARGS else 0
    details = {"default_args": inner.__defaults__ or (), "flags": godot.METHOD_FLAG_NORMAL | vararg}
    return _method_info(*describe_function(name, function)) | details


def script_for(cls: Any) -> PythonScript | None:
    """The script of an exposed class. Any other subclass gets one without a file, so it too makes working nodes."""
    if _classes.is_native(cls):
        return None
    if cls not in _by_class:
        path = getattr(sys.modules.get(cls.__module__), "__file__", None)
        if is_exposed(cls) and path in _importer.modules and "<locals>" not in cls.__qualname__:
            script: PythonScript = godot.ResourceLoader.load(path)
            source = source_at(path)
            if source.cls is None:  # Its module may still be running: `Ball()` can stand below `class Ball`.
                source.text, source.cls = script.text, cls
        else:
            script = PythonScript()
            script._source = Source("")
            script._source.cls = cls
            script.set_meta(_CLASS, f"{cls.__module__}:{cls.__qualname__}")
        _by_class.setdefault(cls, script)
    return _by_class[cls]


def attach_class(made: Any, cls: Any) -> None:
    """Gives a new object its script. Python calls `__init__` afterwards, with the caller's arguments."""
    script = script_for(cls)
    _constructing.cls = cls
    try:
        made.set_script(script)
    finally:
        _constructing.cls = None
