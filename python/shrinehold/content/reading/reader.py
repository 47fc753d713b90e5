"""Reads files, and remembers what their bytes parsed to."""

import contextlib
import functools
import hashlib
import importlib.util
import os
import tempfile
import time
import zlib
from pathlib import Path

import msgspec

from shrinehold.content.reading.nodes import Document, Unreadable
from shrinehold.content.reading.text import read_bytes

FORGET_AFTER_SECONDS = 30 * 24 * 60 * 60


class Reader:
    """The cache holds only parses, each sealed with its file's bytes and our code, so it cannot change an answer.

    A cache that is missing, damaged or read-only only costs time.
    """

    def __init__(self, cache: Path | None = None) -> None:
        self.cache = cache
        self._decoder = msgspec.msgpack.Decoder(Document)
        self._swept = False

    def read(self, path: Path) -> Document:
        try:
            data = read_bytes(path)
        except Unreadable as mistake:
            return Document(None, [mistake.in_file(str(path))])
        if self.cache is None:
            return _parse(path, data)
        name = os.fsencode(path)
        entry = self.cache / hashlib.sha256(os.fsencode(os.path.abspath(path))).hexdigest()[:32]
        seal = hashlib.sha256(_reading_code() + name + b"\0" + data).digest()
        with contextlib.suppress(OSError, msgspec.DecodeError):
            kept = entry.read_bytes()
            if kept[:32] == seal and kept[32:36] == _checksum(kept[36:]):
                return self._decoder.decode(kept[36:])
        document = _parse(path, data)
        with contextlib.suppress(OSError, UnicodeError):
            packed = msgspec.msgpack.encode(document)
            self._keep(entry, seal + _checksum(packed) + packed)
        return document

    def _keep(self, entry: Path, data: bytes) -> None:
        if not self._swept:
            self._swept = True
            entry.parent.mkdir(parents=True, exist_ok=True)
            for old in os.scandir(entry.parent):
                if old.stat().st_mtime < time.time() - FORGET_AFTER_SECONDS:
                    os.unlink(old)
        handle, draft = tempfile.mkstemp(dir=entry.parent)
        with open(handle, "wb") as file:
            file.write(data)
        os.replace(draft, entry)


def _parse(path: Path, data: bytes) -> Document:
    # Importing the parser takes longer than reading a small mod from the cache.
    from shrinehold.content.reading.document import parse

    return parse(str(path), data)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


@functools.cache
def _reading_code() -> bytes:
    """Changes with our reading code and with the version of the parser under it."""
    here = Path(__file__).parent
    files = [*sorted(here.glob("*.py*")), *here.parent.glob("diagnostics.py*")]
    if (parser := importlib.util.find_spec("ruamel.yaml")) and parser.origin:
        files.append(Path(parser.origin))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()
