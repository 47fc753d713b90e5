"""The text of a file, however it was saved."""

import os
import re
import stat
from pathlib import Path

from shrinehold.content.reading.nodes import START, Placed, Unreadable
from shrinehold.core import system
from shrinehold.core.text import decode as decode_any

MAX_BYTES = 8 * 1024 * 1024

# What YAML forbids, and what its parsers take for the end of a line although no editor does.
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise Unreadable(START, "unreadable", "this is not an ordinary file", "Replace it with one, or remove it.")
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = file.read(size + 1) if size <= MAX_BYTES else None
    except OSError as error:
        hint = "See that it exists and that you may read it."
        raise Unreadable(START, "unreadable", f"cannot read this file: {system.cause(error)}", hint) from None
    if data is None:
        raise Unreadable(START, "limit", "this file is larger than the limit of 8 MB", "Split it into several files.")
    return data


def decode(data: bytes, errors: str = "strict") -> str:
    """Gives text with `\\n` at the ends of its lines and no byte-order mark."""
    try:
        return _tidy(decode_any(data, errors))
    except UnicodeDecodeError as error:
        before = _tidy(error.object[: error.start].decode(error.encoding, "replace"))
        byte = error.object[error.start]
        message = f"this file is not valid {error.encoding.upper()}: byte 0x{byte:02X} is no character in it"
        hint = "Save the file with the encoding UTF-8."
        raise Unreadable(place_of(before, len(before)), "encoding", message, hint) from None


def refuse_invisible_characters(text: str) -> None:
    if found := FORBIDDEN.search(text):
        message = f"the invisible character U+{ord(found[0]):04X} is not allowed"
        raise Unreadable(place_of(text, found.start()), "encoding", message, "Delete it, or type the line again.")


def place_of(text: str, index: int) -> Placed:
    return Placed(text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _tidy(text: str) -> str:
    # Files that were joined carry a mark at each seam, and DOS ended a file with Ctrl-Z.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\n\ufeff", "\n")
    return text.lstrip("\ufeff").removesuffix("\x1a")
