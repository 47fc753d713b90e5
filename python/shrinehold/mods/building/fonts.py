"""The game's fonts, which come from their own packages."""

import struct
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import font_source_sans_pro

FREDOKA = Path(font_fredoka_one.__file__).parent / "files"
SOURCE_SANS = Path(font_source_sans_pro.__file__).parent / "files"


class Font(NamedTuple):
    file: Path
    fallback: str | None = None


FONTS = {
    # Fredoka One has few letters beyond English.
    "display": Font(FREDOKA / "FredokaOne-Regular.ttf", fallback="bold"),
    "regular": Font(SOURCE_SANS / "SourceSansPro-Regular.ttf"),
    "bold": Font(SOURCE_SANS / "SourceSansPro-Bold.ttf"),
    "italic": Font(SOURCE_SANS / "SourceSansPro-It.ttf"),
}
LICENCES = {"licence-display.txt": FREDOKA / "OFL.txt", "licence-others.txt": SOURCE_SANS / "LICENSE.txt"}

# Of Godot's binary resource format: the tags of values, and of an object that is in another file.
_OBJECT, _ARRAY, _BYTES, _EXTERNAL = 24, 30, 31, 3


def as_resource(font: Font) -> bytes:
    """A binary `.res`. Godot reads a `.tres` letter by letter, which for the fonts took a tenth of the game's start."""
    data, fallbacks = font.file.read_bytes(), [font.fallback] if font.fallback else []
    properties = {
        "data": _numbers(_BYTES, len(data)) + data + bytes(-len(data) % 4),
        "fallbacks": _numbers(_ARRAY, len(fallbacks), *[_OBJECT, _EXTERNAL, 0] * len(fallbacks)),
    }
    # Little-endian, with 32-bit reals, by Godot 4.0 in format 5. The zeros are unused offsets, flags and reserves.
    head = b"RSRC" + _numbers(0, 0, 4, 0, 5) + _text("FontFile") + bytes(64)
    head += _numbers(len(properties)) + b"".join(map(_text, properties))
    head += _numbers(len(fallbacks)) + b"".join(_text("FontFile") + _text(f"{name}.res") for name in fallbacks)
    head += _numbers(1) + _text("local://font")
    body = _text("FontFile") + _numbers(len(properties))
    body += b"".join(_numbers(place) + value for place, value in enumerate(properties.values()))
    return head + struct.pack("<Q", len(head) + 8) + body + b"RSRC"


def _numbers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}I", *numbers)


def _text(text: str) -> bytes:
    return _numbers(len(text) + 1) + text.encode("ascii") + b"\0"
