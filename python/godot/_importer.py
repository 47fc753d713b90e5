"""Imports `res://a/b.py` as the module `a.b`. It reads through the engine, so it also works inside an exported pack."""

import importlib
import importlib.util
import linecache
import marshal
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

import godot

ROOT = "res://"
PATH_SETTING = "python_script/path"
_BY_PATH = "_res"
"""The package under which a script goes when its own name is taken, as that of `res://queue.py` is."""

modules: dict[str, ModuleType] = {}
"""One module for each file, by whichever names it was imported."""
sources: dict[str, str] = {}
"""The text from which each of them was last run."""
_project_paths: dict[str, str] = {}


def read_source(path: str) -> str:
    """Decodes as Python does: a byte-order mark, a coding line and Windows line ends are all fine."""
    data = godot.FileAccess.get_file_as_bytes(path)
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError) as error:
        raise SyntaxError(f"the file is not UTF-8 text ({error})", (path, 1, 1, "")) from None


def run(module: ModuleType, path: str, source: str) -> None:
    file = _on_disk(path) or path
    _project_paths[file] = path
    for name in (path, file):
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    sources[path] = source
    code = _packed_code(path, source) if file == path else None
    exec(code or compile(source, file, "exec", dont_inherit=True), vars(module))


def _packed_code(path: str, source: str) -> CodeType | None:
    """A pack may hold a hash-based `.pyc` beside a script. It counts only if this Python made it from this text."""
    if not godot.FileAccess.file_exists(f"{path}c"):
        return None
    data = godot.FileAccess.get_file_as_bytes(f"{path}c")
    fits = data[:4] == importlib.util.MAGIC_NUMBER and data[8:16] == importlib.util.source_hash(source.encode())
    return marshal.loads(data[16:]) if fits else None


def _on_disk(path: str) -> str | None:
    """Debuggers, profilers and coverage know code by its real file. A script in a pack has none."""
    file = os.path.normpath(godot.ProjectSettings.globalize_path(path))
    return file if os.path.isabs(file) and os.path.isfile(file) else None


def project_path(file: str) -> str:
    """The `res://` name of the file that some code was compiled from. Any other file keeps its name."""
    return _project_paths.get(file, file)


def import_path(path: str, source: str) -> ModuleType:
    """Import a file that has not been, from this text."""
    finder.pending[path] = source
    try:
        return importlib.import_module(_module_name(path))
    finally:
        finder.pending.pop(path, None)  # Another thread may have imported it at the same time.


def _module_name(path: str) -> str:
    for root in reversed(roots()):
        parts = path.removeprefix(root).removesuffix(".py").split("/")
        if path.startswith(root) and all(part.isidentifier() for part in parts) and _is_ours(parts[0], root):
            return ".".join(parts).removesuffix(".__init__")
    return ".".join(
        [_BY_PATH, *(part.replace(".", "\t") for part in path.removeprefix(ROOT).removesuffix(".py").split("/"))]
    )


def _is_ours(name: str, root: str) -> bool:
    spec = getattr(sys.modules[name], "__spec__", None) if name in sys.modules else importlib.util.find_spec(name)
    if spec is None or spec.loader is not finder:
        return False
    return _place(spec).startswith(root + name)


def _place(spec: ModuleSpec) -> str:
    return spec.origin or next(iter(spec.submodule_search_locations or ()), "")


def roots() -> list[str]:
    setting = godot.ProjectSettings.get_setting(PATH_SETTING, "")
    folders = [folder.strip() for folder in (setting.split(";") if isinstance(setting, str) else setting)]
    return [ROOT, *(folder if folder.endswith("/") else f"{folder}/" for folder in folders if folder)]


class Finder:
    """Gives way to Python's own finders, so a project's folder never hides an installed package."""

    def __init__(self) -> None:
        self.pending: dict[str, str] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name == _BY_PATH:
            return self._spec(name, None, ROOT)
        spec = self._in_project(name, path)
        return None if spec and path is None and self._is_installed(spec) else spec

    def _is_installed(self, ours: ModuleSpec) -> bool:
        """With the project's folder on `sys.path` they find the same file, which must not become a second module."""
        here = os.path.realpath(godot.ProjectSettings.globalize_path(_place(ours)))
        found = (other.find_spec(ours.name, None) for other in sys.meta_path if other is not self)
        theirs = next(filter(None, found), None)
        return theirs is not None and os.path.realpath(_place(theirs)) != here

    def _in_project(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        last = name.rpartition(".")[2].replace("\t", ".")
        for folder in roots() if path is None else [each for each in path if each.startswith(ROOT)]:
            place = folder + last
            for file, package in ((f"{place}/__init__.py", f"{place}/"), (f"{place}.py", None)):
                if file in self.pending or godot.FileAccess.file_exists(file):
                    return self._spec(name, file, package)
            # A folder that Godot ignores is no package of the project's, but a script in it can still be attached.
            ignored = path is None and godot.FileAccess.file_exists(f"{place}/.gdignore")
            if godot.DirAccess.dir_exists_absolute(place) and not ignored:
                return self._spec(name, None, f"{place}/")
        return None

    def _spec(self, name: str, file: str | None, package: str | None) -> ModuleSpec:
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = file is not None
        spec.submodule_search_locations = [package] if package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = getattr(module, "__file__", None)
        if path is None:
            return
        if path in modules and sys.modules.get(module.__name__) is not modules[path]:
            sys.modules[module.__name__] = modules[path]
            return
        modules[path] = module
        try:
            run(module, path, self.pending[path] if path in self.pending else read_source(path))
        except BaseException:
            del modules[path]
            raise

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        from godot._package_data import ProjectFile  # Slow to import, and seldom needed.

        return ProjectFile(path).read_bytes()

    def get_resource_reader(self, name: str) -> Any:
        from godot._package_data import Reader

        spec: Any = sys.modules[name].__spec__
        return Reader(_place(spec).rpartition("/")[0] + "/")

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        for root in roots():
            yield from _Folder(root).iter_modules(prefix)


class _Folder:
    """An entry of a package's `__path__`, which `pkgutil` lists through `sys.path_hooks`."""

    def __init__(self, path: str) -> None:
        if not path.startswith(ROOT):
            raise ImportError(f"{path} is not in the project")
        self.path = path if path.endswith("/") else f"{path}/"

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        return finder.find_spec(name, [self.path])

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        """As for Python's own folders, a package counts only if it has an `__init__.py`."""
        if not godot.DirAccess.dir_exists_absolute(self.path):
            return
        files, folders = godot.DirAccess.get_files_at(self.path), godot.DirAccess.get_directories_at(self.path)
        found = {name.removesuffix(".py"): False for name in files if name.endswith(".py")}
        found |= {name: True for name in folders if godot.FileAccess.file_exists(f"{self.path}{name}/__init__.py")}
        for name, is_package in sorted(found.items()):
            if "." not in name and name != "__init__":
                yield prefix + name, is_package


finder = Finder()


def install() -> None:
    if not godot.ProjectSettings.has_setting(PATH_SETTING):
        godot.ProjectSettings.set_setting(PATH_SETTING, "")
    godot.ProjectSettings.set_initial_value(PATH_SETTING, "")
    sys.meta_path.insert(0, finder)
    sys.path_hooks.insert(0, _Folder)
