"""The names by which the editor and GDScript know Python classes, as `class_name` gives them to GDScripts.

The editor asks about every file as it scans a project, on another thread, so the answer is read without running any.
"""

import ast
import os
import re
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import godot
from godot import _importer
from godot._imports import Imported, imports, parse
from godot.api import running

# Of the claims to one name, the strongest wins. If two are as strong, neither does.
_BY_DEFAULT, _ASKED_FOR, _GDSCRIPTS = range(3)
_GDSCRIPT_CLASS = re.compile(r"^[^#\n]*?\b(?:class_name|class)[ \t]+(\w+)(?=[ \t]*(?:$|[:#]|extends\b))", re.MULTILINE)
_SECONDS_BETWEEN_SURVEYS = 2.0


class _Declared(NamedTuple):
    node: ast.ClassDef
    options: dict[str, Any]

    @property
    def name(self) -> str:
        return wanted_name(self.node.name, self.options.get("name"))


class _Survey:
    """Which names each of the project's files claims."""

    def __init__(self) -> None:
        self.files: dict[str, tuple[int, dict[str, int]]] = {}
        self.taken_at = -_SECONDS_BETWEEN_SURVEYS

    def winner(self, name: str, asker: str) -> str | None:
        is_known = self.files.get(asker, (None,))[0] == _changed_at(asker)
        if not is_known or time.monotonic() > self.taken_at + _SECONDS_BETWEEN_SURVEYS:
            self.files = {path: self._claims(path) for path in {*_scripts(), asker}}
            self.taken_at = time.monotonic()
        rivals = {path: claims[name] for path, (_, claims) in self.files.items() if name in claims}
        strongest = [path for path, strength in rivals.items() if strength == max(rivals.values())]
        return strongest[0] if len(strongest) == 1 else None

    def _claims(self, path: str) -> tuple[int, dict[str, int]]:
        changed_at = _changed_at(path)
        if path in self.files and self.files[path][0] == changed_at:
            return self.files[path]
        if path.endswith(".gd"):
            text = godot.FileAccess.get_file_as_bytes(path).decode(errors="replace").replace("\r", "")
            return changed_at, dict.fromkeys(_GDSCRIPT_CLASS.findall(text), _GDSCRIPTS)
        declared = _declared(path)
        return changed_at, {
            declared.name: _ASKED_FOR if declared.options.get("name") else _BY_DEFAULT
        } if declared else {}


_survey = _Survey()
_given: dict[str, str] = {}


def wanted_name(own: str, asked_for: str | None) -> str:
    """Nothing, if the engine or an autoload has the name."""
    name = ("" if own.startswith("_") else own) if asked_for is None else asked_for
    groups = (running.types, running.singletons, running.enums, running.constants, running.functions)
    is_taken = any(name in group for group in groups) or godot.ClassDB.class_exists(name)
    return "" if is_taken or godot.ProjectSettings.has_setting(f"autoload/{name}") else name


def name_in_editor(path: str) -> str:
    return _given[path] if path in _given else describe(path).get("name", "")


def describe(path: str) -> dict[str, Any]:
    """What the editor wants to know of a file's named class, or nothing if it has none."""
    declared = _declared(path)
    base = declared and _name_of(path, declared) and _base(path, declared.node, set())
    _given[path] = declared.name if declared and base else ""
    if not (declared and base):
        return {}
    icon, is_tool = icon_path(path, declared.options.get("icon", "")), bool(declared.options.get("tool"))
    return {"name": declared.name, "base_type": base, "icon_path": icon, "is_tool": is_tool, "is_abstract": False}


def icon_path(script: str, icon: str) -> str:
    return godot.String(f"{script}/../{icon}").simplify_path() if icon and "://" not in icon else icon


def _name_of(path: str, declared: _Declared) -> str:
    return declared.name if declared.name and _survey.winner(declared.name, path) == path else ""


def _scripts() -> Iterator[str]:
    root = godot.ProjectSettings.globalize_path(_importer.ROOT)
    for folder, inner, files in os.walk(root, followlinks=True):
        is_skipped = folder != root and (".gdignore" in files or "project.godot" in files)
        inner[:] = [] if is_skipped else [name for name in inner if not name.startswith(".")]
        place = os.path.join(folder, "").removeprefix(root).replace(os.sep, "/")
        yield from (
            f"{_importer.ROOT}{place}{name}" for name in files if name.endswith((".py", ".gd")) and not is_skipped
        )


def _changed_at(path: str) -> int:
    try:
        return os.stat(godot.ProjectSettings.globalize_path(path)).st_mtime_ns
    except OSError:
        return 0


def _text(path: str) -> str:
    try:
        return _importer.read_source(path)
    except SyntaxError:
        return ""


_last_declared: dict[str, _Declared | None] = {}


def _declared(path: str) -> _Declared | None:
    """While a file does not parse, its class keeps the name that it had, so that what uses it stays whole."""
    text = _text(path)
    if "exposed" not in text:
        return None
    if statements := parse(text).body:
        classes = [node for node in statements if isinstance(node, ast.ClassDef)]
        found = [_Declared(node, options) for node in classes if (options := _options(node)) is not None]
        _last_declared[path] = found[0] if len(found) == 1 else None
    return _last_declared.get(path)


def _options(node: ast.ClassDef) -> dict[str, Any] | None:
    """The arguments of its `@exposed`, if it has one."""
    for decorator in node.decorator_list:
        called, keywords = (decorator.func, decorator.keywords) if isinstance(decorator, ast.Call) else (decorator, [])
        if ast.unparse(called).rpartition(".")[2] == "exposed":
            return {
                each.arg or "": each.value.value if isinstance(each.value, ast.Constant) else "" for each in keywords
            }
    return None


def _base(path: str, node: ast.ClassDef, seen: set[tuple[str, str]]) -> str:
    """The nearest ancestor that has a name: a Python class, or one of the engine's."""
    bases = (ast.unparse(base.value if isinstance(base, ast.Subscript) else base) for base in node.bases)
    return next(filter(None, (_named(path, base, seen) for base in bases)), "")


def _named(path: str, written: str, seen: set[tuple[str, str]]) -> str:
    """The same, from a class as the file at `path` refers to it."""
    if (path, written) in seen:
        return ""
    seen.add((path, written))
    text = _text(path)
    for node in parse(text).body:
        if isinstance(node, ast.ClassDef) and node.name == written:
            declared = _declared(path)
            name = declared and declared.node.name == written and _name_of(path, declared)
            return name or _base(path, node, seen)
    for bound, imported in reversed(imports(text)):
        if bound == "*":
            dotted = imported.dotted.removesuffix("*") + written
        elif written == bound or written.startswith(f"{bound}."):
            dotted = imported.dotted + written.removeprefix(bound)
        else:
            continue
        module, _, name = dotted.rpartition(".")
        if module == "godot" and name in running.classes:
            return name
        if (file := Imported(imported.level, module).file(path)) and (found := _named(file, name, seen)):
            return found
    return ""
