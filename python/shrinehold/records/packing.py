"""Compressing what is stored, and noticing damage to it."""

import hashlib
import lzma

import msgspec

from shrinehold.core.formats import MB

MAX_UNPACKED = 128 * MB
# Each state of a recording is much like the one before it, which must still lie within the dictionary.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 2, "dict_size": 2 * MB, "lc": 4, "pb": 0}]


def pack(data: bytes) -> bytes:
    return lzma.compress(data, filters=_FILTERS)


def unpack(packed: bytes) -> bytes:
    """Raises ValueError."""
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=MAX_UNPACKED)
    try:
        data = unpacker.decompress(packed, MAX_UNPACKED)
    except lzma.LZMAError as error:
        raise ValueError(str(error)) from None
    if not unpacker.eof:
        raise ValueError(f"a part is cut short, or unpacks to more than {MAX_UNPACKED // MB} MB")
    return data


def checksum(*parts: object) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(parts, order="deterministic"), digest_size=8).hexdigest()
