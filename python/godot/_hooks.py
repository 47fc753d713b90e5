"""What the native code calls, by these names."""

import gc
import sys
from typing import Any

import godot
from godot import _bound_methods, _exit, _importer, _lock, _native, _output, _values
from godot._classes import nearest_class
from godot._containers import check_change, delete_item, get_slice, missing_key, set_slice, take_back
from godot._conversion import convert
from godot._instance import ask_script
from godot._output import report
from godot._signatures import describe
from godot._spelling import check_new_attribute
from godot._typed import call_typed, set_refused
from godot._values import constructor
from godot.api import running

__all__ = [
    "ask_script",
    "call_typed",
    "check_change",
    "check_new_attribute",
    "constructor",
    "convert",
    "delete_item",
    "describe",
    "finish",
    "finish_work",
    "get_slice",
    "missing_key",
    "nearest_class",
    "report",
    "set_refused",
    "set_slice",
    "start",
    "stop",
    "take_back",
]

_registered: list[Any] = []


def start(api_path: str) -> None:
    sys.setswitchinterval(_lock.SWITCH_SECONDS)
    running.load(api_path)
    _values.make_all()
    _importer.install()
    _bound_methods.install()
    # These extend the engine's classes, so they can be imported only now.
    from godot._extension import register
    from godot._formats import PythonLoader, PythonSaver
    from godot._language import PythonLanguage
    from godot._script import PythonScript

    for cls in (PythonLanguage, PythonLoader, PythonSaver, PythonScript):
        register(cls)
    _native.register_method("new", PythonScript.new)
    language, loader, saver = _registered[:] = PythonLanguage(), PythonLoader(), PythonSaver()
    PythonScript.language, PythonScript.empty = language, PythonScript()
    godot.Engine.register_script_language(language)
    godot.ResourceLoader.add_resource_format_loader(loader)
    godot.ResourceSaver.add_resource_format_saver(saver)
    for word in godot.OS.get_cmdline_args():
        if word.startswith("--python-worker="):
            from godot._workers import serve  # It imports much that a game does not need.

            serve(int(word.partition("=")[2]))
    _output.redirect()


def finish_work() -> None:
    _exit.finish_work()
    _exit.close_to_threads(_exit.NO_CALLS)


def stop() -> None:
    _exit.close_to_threads(_exit.NO_CALLBACKS)


def finish() -> None:
    """Empties the scripts' modules as Python's own exit would, which closes any files that they hold."""
    sys.meta_path.remove(_importer.finder)
    for module in reversed(list(_importer.modules.values())):
        vars(module).update(dict.fromkeys(name for name in list(vars(module)) if not name.startswith("__")))
    gc.collect()
    _output.restore()
    if _registered:
        language, loader, saver = _registered
        godot.ResourceLoader.remove_resource_format_loader(loader)
        godot.ResourceSaver.remove_resource_format_saver(saver)
        godot.Engine.unregister_script_language(language)
        language.free()
