"""The definitions that a replay carries with it."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

import msgspec

from shrinehold import __version__
from shrinehold.content.bundle import decode_definition, encode_definition, kind_of
from shrinehold.content.library import Content
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.core.formats import MB

MAX_BYTES = 64 * MB  # Unpacked.


def basis_for(content: Content, mods: Iterable[ModStamp] = ()) -> Basis:
    return Basis(game=__version__, content=content.digest, mods=tuple(mods), definitions=content.once(_packed))


def unpacked(basis: Basis) -> Content:
    """Raises ValueError."""
    try:
        raw = zlib.decompressobj().decompress(basis.definitions, MAX_BYTES)
        by_kind = msgspec.json.decode(raw, type=dict[str, list[msgspec.Raw]])
        return Content(decode_definition(kind, each) for kind, listed in by_kind.items() for each in listed)
    except (zlib.error, KeyError, RecursionError, msgspec.MsgspecError) as error:
        raise ValueError(f"its definitions cannot be read: {error}") from None


def _packed(content: Content) -> bytes:
    by_kind = defaultdict(list)
    for each in content:
        if not each.cosmetic:
            by_kind[kind_of(each)].append(msgspec.Raw(encode_definition(each)))
    return zlib.compress(msgspec.json.encode(by_kind))
