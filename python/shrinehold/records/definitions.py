"""The definitions that a save or a replay carries with it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import msgspec

from shrinehold import __version__
from shrinehold.content.bundle import decode_definition, kind_of
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.records import packing
from shrinehold.records.migrations import Upgrade, versions
from shrinehold.records.migrations.step import Definitions


def basis_for(content: Content, mods: Iterable[ModStamp] = ()) -> Basis:
    return Basis(game=__version__, content=content.digest, mods=tuple(mods))


def is_carried(definition: Definition) -> bool:
    """No rule reads a sound, so a stored game gets today's."""
    return not definition.cosmetic


def packed(content: Content) -> bytes:
    return content.once(_packed)


def unpacked(definitions: bytes, stored: Mapping[str, int], today: Content) -> tuple[Content, Upgrade]:
    """With the upgrade for all else that was stored at those versions. Bad data may raise anything."""
    if stored == versions() and definitions == packed(today):
        return today, Upgrade(stored, {})
    upgrade = Upgrade(stored, msgspec.json.decode(packing.unpack(definitions), type=Definitions))
    own = [
        decode_definition(kind, msgspec.Raw(msgspec.json.encode(each)))
        for kind, listed in upgrade.definitions.items()
        for each in listed
    ]
    if len(Content(own)) < len(own):
        raise ValueError("two of its definitions share an id")
    content = Content([*(each for each in today if not is_carried(each)), *own])
    return today if content.digest == today.digest else content, upgrade


def _packed(content: Content) -> bytes:
    """With every key, so that a later change of a default changes no stored game."""
    by_kind = defaultdict(list)
    for each in filter(is_carried, content):
        by_kind[kind_of(each)].append(each)
    return packing.pack(msgspec.json.encode(by_kind))
