"""What every stored file is: JSON that names its format and version, with a limit to its size.

Reading one only ever builds the plain Structs that the format declares, so a file cannot run code.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from shrinehold.core import text
from shrinehold.core.language import tr

T = TypeVar("T")
P = TypeVar("P")

MB = 2**20

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Unreadable(Exception):
    """The message gives the cause, as a clause that can follow the file's name."""


class Damaged(Unreadable):
    pass


class TooNew(Unreadable):
    pass


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    holds: type[T]
    max_bytes: int = MB
    # The first turns version 1 into version 2, and so on. To change a format, add one here, and a sample of it.
    migrations: tuple[Migration, ...] = ()
    indented: bool = True  # For a file that someone may want to edit.
    # Sees the plain data first, and raises TooNew if there is another sign of that than the format's version.
    vet: Callable[[dict[str, Any]], None] | None = None

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> bytes:
        """Raises Unreadable for what could not be read again."""
        head = msgspec.json.encode({"format": self.name, "version": self.version})
        body = msgspec.json.encode(value)
        raw = head if body == b"{}" else head[:-1] + b"," + body[1:]
        return self._within_limit((msgspec.json.format(raw) if self.indented else raw) + b"\n")

    def decode(self, raw: bytes) -> T:
        """Raises Unreadable."""
        data = _parsed(self._within_limit(raw), object)
        if not isinstance(data, dict) or data.pop("format", None) != self.name:
            raise Damaged(tr("it is not a {format} file", format=self.name))
        version = data.pop("version", None)
        if type(version) is not int or version < 1:
            raise Damaged(tr("it is damaged: it has no version"))
        if version > self.version:
            raise TooNew(
                tr("it is from a newer version of the game (format {new}, not {old})", new=version, old=self.version)
            )
        if self.vet:
            self.vet(data)
        try:
            for migrate in self.migrations[version - 1 :]:
                data = migrate(data)
            return msgspec.convert(data, self.holds, str_keys=True)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError, msgspec.MsgspecError) as error:
            raise Damaged(tr("it is damaged: {cause}", cause=error)) from None

    def read(self, path: Path) -> T:
        """Raises OSError or Unreadable."""
        with path.open("rb") as file:
            return self.decode(file.read(self.max_bytes + 1))

    def peek(self, path: Path, keys: type[P]) -> P:
        """Only the keys of that Struct, whatever the file's version. Raises OSError or Unreadable."""
        with path.open("rb") as file:
            return _parsed(self._within_limit(file.read(self.max_bytes + 1)), keys)

    def _within_limit(self, raw: bytes) -> bytes:
        if len(raw) > self.max_bytes:
            raise Damaged(tr("it is larger than the limit of {size} MB", size=self.max_bytes // MB))
        return raw


def _parsed(raw: bytes, holds: type[P]) -> P:
    """An editor may have added a byte-order mark, or saved it as UTF-16."""
    try:
        return msgspec.json.decode(text.decode(raw), type=holds)
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise Damaged(tr("it is damaged: {cause}", cause=error)) from None
