"""The game's own definitions as they passed a check by themselves. A check of mods redoes only what they bear on."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import msgspec

from shrinehold.content.cache import code_stamp, digest, file_stamp
from shrinehold.content.checking.entry import Entry, Layer
from shrinehold.content.checking.mod import Mod
from shrinehold.content.checking.named_files import PICTURE
from shrinehold.content.checking.register import Register
from shrinehold.content.checking.reliance import Reliance
from shrinehold.content.definition import Definition, class_path
from shrinehold.content.library import Content, D
from shrinehold.content.reading import nodes
from shrinehold.content.reading.nodes import Document
from shrinehold.content.reading.reader import Reader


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
    # As `Mod` has them, from the game's folder.
    listing: set[str] = set()
    files: list[str] = []
    # The kind, id and line of each definition, for those files that need not be read until one is asked for.
    outlines: dict[str, list[tuple[str, str, int]]] = {}

    def outline(self, game: Mod, register: Register) -> None:
        self.listing, self.files = game.listing, [each.relative_to(game.folder).as_posix() for each in game.files]
        names = dict(zip(map(str, game.files), self.files, strict=True))
        needed = {file for file, _ in register.examples}
        for address, entry in register.entries.items():
            self.outlines.setdefault(names[entry.layers[0].file], []).append(
                (entry.kind, entry.id, entry.layers[0].line)
            )
            if entry.parents or address not in self.definitions:
                needed.add(entry.layers[0].file)
        for file in needed:
            self.outlines.pop(names[file], None)

    def enter(self, game: Mod, register: Register, reader: Reader) -> None:
        """In place of reading the game's files."""
        read = functools.cache(reader.read)
        for name, path in zip(self.files, game.files, strict=True):
            if name not in self.outlines:
                register.add_file(game, str(path), read(path))
            for kind, id, line in self.outlines.get(name, ()):
                source = functools.partial(_node_of, read, path, kind, id)
                register.enter(Entry(id, [Layer(game, str(path), kind, line, source)], source))


def _node_of(read: Callable[[Path], Document], path: Path, kind: str, id: str) -> nodes.Mapping:
    root = read(path).root
    listed = root.values.get(kind) if isinstance(root, nodes.Mapping) else None
    for each in listed.items if isinstance(listed, nodes.Sequence) else ():
        if isinstance(each, nodes.Mapping) and getattr(each.values.get("id"), "text", None) == id:
            return each
    return nodes.Mapping(1, 1, {}, {})  # The file was edited during this check, and the next will see it.


def seal_of(folder: Path) -> str:
    """Of all that a check of the game by itself depends on. Of a picture, that is only its name."""
    stamps: list[object] = []
    folders = [os.path.abspath(folder)]
    for top in folders:
        with contextlib.suppress(OSError), os.scandir(top) as entries:
            for each in entries:
                if each.is_dir(follow_symlinks=False):
                    folders.append(each.path)
                else:
                    plain_picture = each.name.endswith(PICTURE.endings) and not each.is_symlink()
                    stamps.append(each.path if plain_picture else file_stamp(each.path))
    return digest(code_stamp(), repr(stamps))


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
