"""The game's own definitions as they passed a check by themselves. A check of mods redoes only what they bear on."""

import os
from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any

import msgspec

from shrinehold.content.cache import code_stamp, digest, file_stamp
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.reliance import Reliance
from shrinehold.content.definition import Definition, class_path
from shrinehold.content.library import Content, D


class Passed(msgspec.Struct, array_like=True):
    # The path of its class, and its JSON.
    declaration: str
    encoded: msgspec.Raw
    keys: dict[str, Any]
    # From the game's folder.
    picture: str | None
    # The addresses that it names, and what its own rules asked about.
    names: list[str]
    reliance: Reliance


class PassedGame(msgspec.Struct):
    definitions: dict[str, Passed] = {}
    # For each declaration, the classes by which `Content.of` finds it.
    lineages: dict[str, set[str]] = {}


def seal_of(game: Mod) -> str:
    """Of all that a check of the game by itself depends on."""
    folder = os.path.abspath(game.folder)
    return digest(code_stamp(), repr([file_stamp(f"{folder}/{name}") for name in sorted(game.listing)]))


class LazyContent(Content):
    """Decodes a passed definition when it is first asked for, so a mode that no mod touches is not even imported."""

    def __init__(self, ready: dict[str, Definition], waiting: dict[str, Passed], game: PassedGame, complete: bool):
        super().__init__((), complete)
        self._by_address = _Decoding(ready, waiting)
        self._ready, self._waiting, self._lineages = ready, waiting, game.lineages

    def of(self, kind: type[D]) -> Mapping[str, D]:
        if kind not in self._by_class:
            path = class_path(kind)
            found = {address for address, each in self._ready.items() if isinstance(each, kind)}
            found |= {address for address, each in self._waiting.items() if path in self._lineages[each.declaration]}
            self._by_class[kind] = {self[address].id: self[address] for address in sorted(found)}
        return self._by_class[kind]


class _Decoding(Mapping[str, Definition]):
    def __init__(self, ready: dict[str, Definition], waiting: dict[str, Passed]) -> None:
        self._decoded, self._waiting = dict(ready), waiting
        self._addresses = dict.fromkeys(sorted([*ready, *waiting]))

    def __getitem__(self, address: str) -> Definition:
        if address not in self._decoded:
            passed = self._waiting[address]
            self._decoded[address] = msgspec.json.decode(passed.encoded, type=resolve_name(passed.declaration))
        return self._decoded[address]

    def __contains__(self, address: object) -> bool:
        return address in self._addresses

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses)

    def __len__(self) -> int:
        return len(self._addresses)
