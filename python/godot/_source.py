"""A script's file: running it, finding its class, and moving live objects over when it changes."""

import contextlib
import functools
import importlib
import itertools
import sys
import threading
import weakref
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import godot
from godot import _importer, _native, _output
from godot._declarations import is_exposed
from godot._shape import class_on, shape_of

_STALE = "\0"
"""Stands for the text of a module that has to be run again, whatever its text is."""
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
        """Joins another thread's first run. The import does the waiting, and never hangs on a circle."""
        if self.cls is None and self._starters and threading.get_ident() not in self._starters:
            with self.starting():
                self.run(text)

    def run(self, text: str) -> None:
        """If that replaces code which has run before, what imports it is run again too."""
        before, self.text = self.cls, text
        is_change = _importer.sources.get(self.path, text) != text
        if is_change and godot.Engine.is_editor_hint():
            reload_changed_helpers()  # They may have changed together.
        if not self._run(text) or not is_change:
            return
        for path in _importers_of(self.path):
            importer = source_at(path)
            # In a game, running a module again would reset its variables, and its classes are swapped anyway.
            is_heir = before and importer.cls and issubclass(importer.cls, before)
            if before is None or is_heir or godot.Engine.is_editor_hint():
                again = _latest_text(path)
                _importer.sources[path] = _STALE
                importer._run(again)

    def _run(self, text: str) -> bool:
        """Says whether it ran to its end."""
        before, self.text, self.problem, ran = self.cls, text, None, False
        try:
            # Running a file with no class for Godot is left to whoever imports it.
            module = self._module(text) if "exposed" in text or self.path in _importer.modules else None
            if module is None:
                compile(text, self.path, "exec")
            self._take_class(module)
            ran = True
        except BaseException as error:
            self.problem = "it has the error that is printed above"
            _output.report(error)
        if before is not None and self.cls is not before:
            self._replace(before)
        for script in list(self.scripts):
            script.refresh_placeholders()
        return ran

    def _module(self, text: str) -> ModuleType:
        module = _importer.modules.get(self.path)
        if module and module.__spec__:
            module = importlib.import_module(module.__name__)  # Waits, if another thread is still running it.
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
            _importer.sources[self.path] = _STALE
            raise
        return module

    def _take_class(self, module: ModuleType | None) -> None:
        members = vars(module).copy().values() if module else ()
        classes = list(
            {cls: None for cls in members if is_exposed(cls) and module and cls.__module__ == module.__name__}
        )
        if len(classes) == 1:
            for declared in shape_of(classes[0]).exports.values():
                declared.check()
            self.cls = classes[0]
        elif classes:
            self.problem = f"it has more than one @exposed class ({', '.join(cls.__name__ for cls in classes)})"
        else:
            self.problem = "it has no @exposed class. Write `@exposed` above a class that extends Node or the like"

    def _replace(self, old: Any) -> None:
        """Objects keep their values, and take the new class. So do other scripts' imports."""
        shape = shape_of(self.cls)
        for instance in list(self.instances.values()):
            if (
                _native.script_of(instance) is not None
                and isinstance(instance, old)
                and isinstance(instance, self.cls.__engine_class__)
            ):
                _native.set_class(instance, class_on(self.cls, instance.__engine_class__))
                _native.set_members(instance, shape.table)
                shape.adopt(instance)
                instance.notify_property_list_changed()
        for module in list(_importer.modules.values()):
            vars(module).update({name: self.cls for name, value in vars(module).items() if value is old})


def _latest_text(path: str) -> str:
    text = _by_path[path].text if path in _by_path else None
    return _importer.sources[path] if text is None else text


def _importers_of(path: str) -> list[str]:
    """All the scripts that import it, directly or not. Each comes after those that it imports."""
    from godot._imports import imported_files  # Only reloading needs it.

    imported = {each: imported_files(each, _latest_text(each)) for each in list(_importer.sources)}
    order: list[str] = []
    seen = {path}

    def visit(changed: str) -> None:
        for importer, files in imported.items():
            if changed in files and importer not in seen:
                seen.add(importer)
                visit(importer)
                order.append(importer)

    visit(path)
    return order[::-1]


def reload_changed_helpers() -> None:
    """The editor reloads only the files that it has loaded as resources, and not those that Python has imported."""
    for path in list(_importer.sources):
        if godot.FileAccess.file_exists(path) and not godot.ResourceLoader.has_cached(path):
            try:
                text = _importer.read_source(path)
            except SyntaxError as error:
                _output.report(error)
                continue
            if text != _latest_text(path):
                source_at(path).run(text)


def source_of_class(address: str) -> Source:
    """For a class that is not exposed, and so is saved as `module:name`."""
    source = Source("")
    source.path = address
    module, _, name = address.partition(":")
    try:
        cls = functools.reduce(getattr, name.split("."), importlib.import_module(module))
    except Exception as error:
        source.problem = f"its class cannot be found ({error})"
    else:
        is_scripts = isinstance(cls, type) and issubclass(cls, godot.Object)
        source.cls, source.problem = (cls, None) if is_scripts else (None, "it extends none of Godot's classes")
    return source


def source_at(path: str) -> Source:
    if not path:
        return Source("")
    return _by_path.get(path) or _by_path.setdefault(path, Source(path))
