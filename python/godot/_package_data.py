"""The project's files as `importlib.resources` wants them. They are read through the engine, so a pack works too."""

import errno
import io
import os
import posixpath
from collections.abc import Iterator
from importlib.resources.abc import Traversable, TraversableResources
from typing import Any

import godot
from godot._importer import ROOT


class ProjectFile(Traversable):
    def __init__(self, path: str) -> None:
        inside = posixpath.normpath(path.removeprefix(ROOT).replace("\\", "/"))
        self.path = ROOT + ("" if inside == "." else inside)

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def is_dir(self) -> bool:
        return godot.DirAccess.dir_exists_absolute(self.path)

    def is_file(self) -> bool:
        return godot.FileAccess.file_exists(self.path)

    def iterdir(self) -> Iterator["ProjectFile"]:
        if not self.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), self.path)
        names = [*godot.DirAccess.get_directories_at(self.path), *godot.DirAccess.get_files_at(self.path)]
        return map(self.joinpath, sorted(names))

    def joinpath(self, *descendants: Any) -> "ProjectFile":
        return ProjectFile(posixpath.join(self.path, *map(os.fspath, descendants)))

    def open(self, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
        if mode not in ("r", "rt", "rb"):
            raise ValueError(f"{self.path} can only be read, so the mode must be 'r' or 'rb'")
        data = io.BytesIO(self.read_bytes())
        return data if mode == "rb" else io.TextIOWrapper(data, *arguments, **keywords)

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> str:
        return io.TextIOWrapper(io.BytesIO(self.read_bytes()), encoding, errors).read()

    def read_bytes(self) -> bytes:
        if not self.is_file():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), self.path)
        file: godot.FileAccess | None = godot.FileAccess.open(self.path, godot.FileAccess.READ)
        if file is None:
            raise OSError(f"{self.path} cannot be read: {godot.error_string(godot.FileAccess.get_open_error())}")
        return file.get_buffer(file.get_length())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ProjectFile) and other.path == self.path

    def __hash__(self) -> int:
        return hash(self.path)

    def __str__(self) -> str:
        return self.path

    def __repr__(self) -> str:
        return f"ProjectFile({self.path!r})"


class Reader(TraversableResources):
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def files(self) -> ProjectFile:
        return ProjectFile(self.folder)
