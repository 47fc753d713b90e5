"""A script's file: running it, finding its class, and moving live objects over when it changes."""

import contextlib
import importlib
import itertools
import sys
import threading
import weakref
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from godot import _importer, _native, _output
from godot._declarations import is_exposed
from godot._shape import class_on, shape_of

_unnamed = itertools.count(1)
_by_path: dict[str, "Source"] = {}


class Source:
    """Several Script resources may stand for one file. They share this."""

    def __init__(self, path: str) -> None:
        self.path = path or f"<script {next(_unnamed)}>"
        self.text: str | None = None
        self.cls: Any = None
        """The last class that it gave. Live objects keep it while the file is broken."""
        self.problem: str | None = None
        self.instances: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        self.scripts: weakref.WeakSet[Any] = weakref.WeakSet()
        self._starters: list[int] = []

    @contextlib.contextmanager
    def starting(self) -> Iterator[None]:
        """Around a first run, so that other threads can tell that its class is yet to come."""
        self._starters.append(threading.get_ident())
        try:
            yield
        finally:
            self._starters.remove(threading.get_ident())

    def wait_for_class(self, text: str) -> None:
        """Joins another thread's first run. The import does the waiting, and resolves a circle of imports."""
        if self.cls is None and self._starters and threading.get_ident() not in self._starters:
            with self.starting():
                self.run(text)

    def run(self, text: str) -> None:
        before, self.text, self.problem = self.cls, text, None
        try:
            # Running a file with no class for Godot is left to whoever imports it.
            module = self._module(text) if "exposed" in text or self.path in _importer.modules else None
            if module is None:
                compile(text, self.path, "exec")
        except BaseException as error:
            self.problem = "it has the error that is printed above"
            _output.report(error)
        else:
            self._take_class(module)
        if before is not None and self.cls is not before:
            self._replace(before)
        for script in self.scripts:
            script.refresh_placeholders()

    def _module(self, text: str) -> ModuleType:
        if (begun := _importer.modules.get(self.path)) and begun.__spec__:
            importlib.import_module(begun.__name__)  # Waits, if another thread is still running it.
        module = _importer.modules.get(self.path)
        if module is None and self.path.startswith(_importer.ROOT) and self.path.endswith(".py"):
            return _importer.import_path(self.path, text)
        if module is None:
            module = sys.modules[self.path] = _importer.modules[self.path] = ModuleType(self.path)
        elif _importer.sources.get(self.path) == text:
            return module
        # In the same namespace, so that what other modules have imported from it sees the new code.
        earlier = dict(vars(module))
        for name in [name for name, value in earlier.items() if is_exposed(value)]:
            delattr(module, name)
        try:
            _importer.run(module, self.path, text)
        except BaseException:
            vars(module).update(earlier)
            del _importer.sources[self.path]
            raise
        return module

    def _take_class(self, module: ModuleType | None) -> None:
        members = vars(module).values() if module else ()
        classes = list(
            {cls: None for cls in members if is_exposed(cls) and module and cls.__module__ == module.__name__}
        )
        if len(classes) == 1:
            self.cls = classes[0]
        elif classes:
            self.problem = f"it has more than one @exposed class ({', '.join(cls.__name__ for cls in classes)})"
        else:
            self.problem = "it has no @exposed class. Write `@exposed` above a class that extends Node or the like"

    def _replace(self, old: Any) -> None:
        """Objects keep their values, and take the new class. So do other scripts' imports and subclasses."""
        shape = shape_of(self.cls)
        for instance in list(self.instances.values()):
            if (
                _native.script_of(instance) is not None
                and isinstance(instance, old)
                and isinstance(instance, self.cls._engine_class)
            ):
                _native.set_class(instance, class_on(self.cls, instance._engine_class))
                _native.set_members(instance, shape.table)
                shape.fill_defaults(instance)
                instance.notify_property_list_changed()
        for module in list(_importer.modules.values()):
            vars(module).update({name: self.cls for name, value in vars(module).items() if value is old})
        for heir in list(_by_path.values()):
            if heir.cls is not None and heir.text is not None and old in heir.cls.__bases__:
                _importer.sources.pop(heir.path, None)
                heir.run(heir.text)


def source_at(path: str) -> Source:
    if not path:
        return Source("")
    return _by_path.get(path) or _by_path.setdefault(path, Source(path))
