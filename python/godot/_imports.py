"""What a script imports, read from its text without running it."""

import ast
import functools
import posixpath
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import godot
from godot import _importer


class Imported(NamedTuple):
    """A module, or something in one."""

    level: int
    """How many dots it was written with."""
    dotted: str

    def file(self, importer: str) -> str | None:
        """The project's file, if this is one of its modules."""
        folder = importer.removeprefix(_importer.ROOT)
        for _ in range(self.level):
            folder = posixpath.dirname(folder)
        for root in [posixpath.join(_importer.ROOT, folder, "")] if self.level else _importer.roots():
            place = root + self.dotted.replace(".", "/")
            for file in (posixpath.join(place, "__init__.py"), f"{place}.py"):
                if godot.FileAccess.file_exists(file):
                    return file
        return None

    def member(self, name: str) -> "Imported":
        return Imported(self.level, f"{self.dotted}.{name}" if self.dotted else name)


@functools.lru_cache(maxsize=32)
def parse(text: str) -> ast.Module:
    """A broken script gives an empty module."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def _statements(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    """An import inside a function is left out, as it takes the newest code by itself."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import | ast.ImportFrom):
            yield child
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield from _statements(child)


@functools.lru_cache(maxsize=4096)
def imports(text: str) -> list[tuple[str, Imported]]:
    """Each import with the name that it binds, which may be `*`."""
    found = []
    for statement in _statements(parse(text)):
        for alias in statement.names:
            if isinstance(statement, ast.Import):
                found.append((alias.asname or alias.name, Imported(0, alias.name)))
            else:
                module = Imported(statement.level, statement.module or "")
                found.append((alias.asname or alias.name, module.member(alias.name)))
    return found


def imported_files(path: str, text: str) -> set[str]:
    wanted = {each for _, each in imports(text)}
    wanted |= {
        Imported(each.level, each.dotted.rpartition(".")[0]) for each in wanted if each.level or "." in each.dotted
    }
    return {file for each in wanted if (file := each.file(path)) and file != path}
