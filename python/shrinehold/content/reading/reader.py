"""Reads files, and remembers what their bytes parsed to."""

import contextlib
import functools
import importlib.util
import os
from pathlib import Path

import msgspec

from shrinehold.content.cache import Cache, code_digest, digest
from shrinehold.content.reading.nodes import Document, Unreadable
from shrinehold.content.reading.text import read_bytes


class Reader:
    """Each parse is sealed with its file's bytes and our code, so the cache cannot change an answer."""

    def __init__(self, cache: Path | None = None) -> None:
        self._cache = Cache(cache)
        self._decoder = msgspec.msgpack.Decoder(Document)

    def read(self, path: Path) -> Document:
        try:
            data = read_bytes(path)
        except Unreadable as mistake:
            return Document(None, [mistake.in_file(str(path))])
        # Its diagnostics name the file as it was named.
        name, seal = os.path.abspath(path), digest(_reading_code(), str(path), data)
        if kept := self._cache.recall(name, seal):
            return self._decoder.decode(kept)
        # Importing the parser takes longer than reading a small mod from the cache.
        from shrinehold.content.reading.document import parse

        document = parse(str(path), data)
        with contextlib.suppress(UnicodeError):
            self._cache.keep(name, seal, msgspec.msgpack.encode(document))
        return document


@functools.cache
def _reading_code() -> str:
    """Changes with our reading code and with the version of the parser under it."""
    here, parser = Path(__file__).parent, importlib.util.find_spec("ruamel.yaml")
    version = [Path(parser.origin)] if parser and parser.origin else []
    return code_digest(here, here.parent / "diagnostics.py", *version)
